#pragma once

#include <doctest/doctest.h>

#include <map>
#include <thread>

#include "midp/bindings.h"
#include "midp/io/connections.h"
#include "tests/vm/runner/jar_environment.h"
#include "vm/bindings.h"

namespace softkey::testing {

// A VM that runs static methods and not a MIDlet, and whose console and log are kept.
class TestPhone : public JarEnvironment {
public:
    explicit TestPhone(midp::ConnectionOptions options = {}) : JarEnvironment("programs.jar") {
        vm::bindVm(natives);
        midp::bindMidp(natives);
        vm = std::make_unique<vm::Vm>(*this, natives, vm::Options{.stressCollector = true});
        vm->setDate(1'259'150'400'000);
        options.listenAddress = "127.0.0.1";
        midp::provideConnections(*vm, options);
    }

    // Runs until the program has printed this, or has ended.
    void runUntilPrinted(const std::string& text) {
        constexpr std::chrono::milliseconds kSlice{2};
        while (vm->guestThreadCount() > 0 && printed.find(text) == std::string::npos) {
            REQUIRE_MESSAGE(vm->nextWake() != kNever, vm->dumpThreads());
            vm->runUntil(vm->nextWake() + kSlice);
            if (midp::reachesOutside(*vm)) std::this_thread::sleep_for(kSlice);
        }
    }
    void finish() {
        runUntilPrinted("checks passed");
        INFO(printed, logged);
        CHECK(printed.find("checks passed") != std::string::npos);
        CHECK(printed.find("FAILED") == std::string::npos);
        printed.clear();
    }
    void run(const char* className, const char* method) {
        vm->spawn(className, method);
        finish();
    }
    bool hasLogged(const std::string& text) const { return logged.find(text) != std::string::npos; }

    std::optional<std::string> property(std::string_view name) override {
        const auto found = properties.find(name);
        return found == properties.end() ? JarEnvironment::property(name) : found->second;
    }
    void print(std::string_view text, bool /*toErrorStream*/) override { printed += text; }
    void log(vm::LogLevel /*level*/, std::string_view /*category*/, std::string_view message) override {
        logged.append(message).append("\n");
    }

    std::map<std::string, std::string, std::less<>> properties;
    std::string printed;
    std::string logged;
    vm::NativeTable natives;
    std::unique_ptr<vm::Vm> vm;
};

}  // namespace softkey::testing
