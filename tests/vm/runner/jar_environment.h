#pragma once

#include <iostream>

#include "base/os/files.h"
#include "base/zip_archive.h"
#include "vm/environment.h"

namespace softkey::testing {

// A world with one JAR and a console, for guests that need only CLDC.
class JarEnvironment : public vm::Environment {
public:
    explicit JarEnvironment(const std::string& path) : bytes_(readFile(path, 64 << 20)), jar_(bytes_) {}

    std::optional<Bytes> readClass(std::string_view name) override { return jar_.read(std::string(name) + ".class"); }
    std::optional<Bytes> readResource(std::string_view path) override {
        return jar_.read(path.substr(path.starts_with('/') ? 1 : 0));
    }
    std::optional<std::string> property(std::string_view name) override {
        if (name == "microedition.encoding") return "ISO-8859-1";
        if (name == "microedition.configuration") return "CLDC-1.1";
        return std::nullopt;
    }
    void print(std::string_view text, bool toErrorStream) override {
        (toErrorStream ? std::cerr : std::cout) << text << std::flush;
    }
    void log(vm::LogLevel /*level*/, std::string_view category, std::string_view message) override {
        std::cerr << category << ": " << message << '\n';
    }

private:
    Bytes bytes_;
    ZipArchive jar_;
};

}  // namespace softkey::testing
