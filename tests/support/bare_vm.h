#pragma once

#include <map>

#include "vm/bindings.h"
#include "vm/native/native_table.h"

namespace softkey::testing {

// A VM with only CLDC, and guest classes held in memory.
class BareVm : private vm::Environment {
public:
    BareVm() : BareVm(vm::Options{}) {}
    explicit BareVm(const vm::Options& options) : options(options), vm(*this, natives(), options) {}

    const vm::Options options;
    std::map<std::string, Bytes, std::less<>> classes;
    std::string output;
    vm::Vm vm;

private:
    static const vm::NativeTable& natives() {
        static const vm::NativeTable kTable = [] {
            vm::NativeTable table;
            vm::bindVm(table);
            return table;
        }();
        return kTable;
    }

    std::optional<Bytes> readClass(std::string_view name) override {
        const auto found = classes.find(name);
        return found == classes.end() ? std::nullopt : std::optional(found->second);
    }
    std::optional<Bytes> readResource(std::string_view /*path*/) override { return std::nullopt; }
    std::optional<std::string> property(std::string_view /*name*/) override { return std::nullopt; }
    void print(std::string_view text, bool /*toErrorStream*/) override { output += text; }
    void log(vm::LogLevel /*level*/, std::string_view /*category*/, std::string_view /*message*/) override {}
};

}  // namespace softkey::testing
