#include "base/os/sandbox/sandbox.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/os/environment.h"
#include "base/os/files.h"
#include "base/os/sandbox/linux/landlock.h"
#include "base/os/sandbox/linux/system_calls.h"
#include "base/os/scratch_folder.h"

namespace softkey {
namespace {

namespace fs = std::filesystem;
using enum Landlock::Right;

// The C library loads its converters of text only when they are needed, and OpenGL its drivers.
void allowLibraries(const Landlock& rules) {
    for (const char* path : {"/usr", "/lib", "/lib64", "/nix/store", "/gnu/store", "/etc/ld.so.cache", "/etc/localtime",
                             "/proc/self", "/proc/self/exe", "/sys/devices/system/cpu", "/dev/urandom"}) {
        rules.allow(path, Read);
    }
    rules.allow("/dev/null", Own);
}

void allowNamesAndCertificates(const Landlock& rules) {
    rules.allow("/etc", Read);
    // A link may lead to a file that is replaced whenever the PC joins a network.
    std::error_code absent;
    rules.allow(fs::canonical("/etc/resolv.conf", absent).parent_path(), Read);
    rules.allow(environmentVariable("SSL_CERT_FILE"), Read);
}

void allowGraphicsCards(const Landlock& rules) {
    for (const char* path : {"/etc", "/opt", "/sys", "/proc/cpuinfo", "/proc/modules", "/proc/driver"})
        rules.allow(path, Read);
    std::error_code absent;
    for (const fs::path& device : fs::directory_iterator("/dev", absent)) {
        const std::string name = device.filename();
        if (name != "dri" && name != "dxg" && !name.starts_with("nvidia")) continue;
        rules.allow(device, Read);
        rules.allow(device, Write);
    }
}

void allowOutput(const Landlock& rules, const std::string& path) {
    std::error_code absent;
    if (standsForOpenFile(path) || fs::is_other(fs::status(path, absent))) return rules.allow(path, Write);
    fs::path file = fs::weakly_canonical(fs::absolute(path, absent), absent);
    // A link that leads to no file yet is written through.
    if (fs::is_symlink(file, absent)) file = file.parent_path() / fs::read_symlink(file, absent);
    fs::create_directories(file.parent_path(), absent);
    rules.allow(file.parent_path(), Write);
}

// Later scratch folders go inside this one, so that those of other programs stay out of reach.
void allowScratch(const Landlock& rules) {
    try {
        // The C++ library removes a folder only if it would also be let remove a file there.
        static std::string emptied;
        std::atexit([] { rmdir(emptied.c_str()); });
        static const ScratchFolder scratch;
        emptied = scratch.path();
        setEnvironmentVariable("TMPDIR", scratch.path());
        rules.allow(scratch.path(), Own);
        rules.allow(fs::path(scratch.path()).parent_path(), RemoveEmptyFolders);
    } catch (const FileError&) {
        // Most runs never need one, and one that does will meet the same fault and tell of it.
    }
}

void limitFiles(Sandbox sandbox) {
    const Landlock rules;
    allowLibraries(rules);
    if (sandbox.usesNetwork) allowNamesAndCertificates(rules);
    if (sandbox.usesScratch) allowScratch(rules);
    if (!sandbox.shaderCache.empty()) {
        allowGraphicsCards(rules);
        for (const char* name : {"MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH"})
            setEnvironmentVariable(name, sandbox.shaderCache);
        sandbox.ownFolders.push_back(sandbox.shaderCache);
    }
    for (const std::string& path : sandbox.outputs) allowOutput(rules, path);
    for (const std::string& path : sandbox.ownFolders) {
        std::error_code toldWhenWritten;
        fs::create_directories(path, toldWhenWritten);
        rules.allow(path, Own);
    }
    for (const std::string& path : sandbox.readable) rules.allow(path, Read);
    rules.enforce();
}

}  // namespace

bool wantsSandbox() {
    return environmentVariable("SOFTKEY_NO_SANDBOX").empty();
}

std::string whySandboxIsWeak() {
    if (!wantsSandbox()) return {};
    const bool lacksLandlock = !Landlock::isAvailable();
    if (!canFilterSystemCalls())
        return lacksLandlock ? "this kernel offers neither Landlock nor seccomp" : "this kernel does not offer seccomp";
    return lacksLandlock ? "this kernel does not offer the Landlock of Linux 5.19 or later" : "";
}

void enterSandbox(Sandbox sandbox) {
    if (!wantsSandbox()) return;
    const bool usesNetwork = sandbox.usesNetwork;
    if (Landlock::isAvailable()) limitFiles(std::move(sandbox));
    if (canFilterSystemCalls()) filterSystemCalls(usesNetwork);
}

}  // namespace softkey
