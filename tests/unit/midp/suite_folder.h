#pragma once

// Makes the files of suites in a scratch folder.

#include <doctest/doctest.h>
#include <zip.h>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "midp/suite/suite.h"

namespace softkey::midp {

using JarEntries = std::map<std::string, std::string>;

inline constexpr const char* kMidletBase = "javax/microedition/midlet/MIDlet";

// A class with no members, whose constant pool names itself, its base and then `names`' other classes.
inline std::string emptyClass(const std::vector<std::string>& names, bool isAbstract = false) {
    const auto u2 = [](size_t value) { return std::string{static_cast<char>(value >> 8), static_cast<char>(value)}; };
    std::string bytes = "\xCA\xFE\xBA\xBE" + u2(3) + u2(45) + u2(2 * names.size() + 1);
    for (size_t at = 0; at < names.size(); ++at)
        bytes += '\1' + u2(names[at].size()) + names[at] + '\7' + u2(2 * at + 1);
    return bytes + u2(isAbstract ? 0x421 : 0x21) + u2(2) + u2(4) + std::string(8, '\0');
}

struct SuiteFolder {
    std::string file(const std::string& name, const std::string& content) const {
        writeFile(path + "/" + name, content);
        return path + "/" + name;
    }
    std::string jar(const std::string& name, const JarEntries& entries) const {
        zip_t* const archive = zip_open(file(name, "").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& entry : entries) {
            zip_file_add(archive, entry.first.c_str(),
                         zip_source_buffer(archive, entry.second.data(), entry.second.size(), 0), 0);
        }
        REQUIRE(zip_close(archive) == 0);
        return path + "/" + name;
    }
    std::string game(const std::string& name, const std::string& manifest, JarEntries more = {}) const {
        more.emplace("a/Main.class", emptyClass({"a/Main", kMidletBase}));
        more.emplace("META-INF/MANIFEST.MF", manifest);
        return jar(name, more);
    }
    static std::string contentOf(const std::string& file) { return std::string(asText(readFile(file, 1 << 24))); }

    ScratchFolder scratch;
    std::string path = scratch.path();
};

inline std::string refusalOf(const std::string& path) {
    try {
        openSuite(path);
    } catch (const SuiteError& error) {
        return std::string(error.what()).substr(path.size() + 2);
    }
    return "accepted";
}

}  // namespace softkey::midp
