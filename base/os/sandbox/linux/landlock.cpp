#include "base/os/sandbox/linux/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/magic.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <map>
#include <system_error>

namespace softkey {
namespace {

// The versions of Landlock's interface that brought what is used here. Saves are moved between folders.
constexpr long kVersionWithMoves = 2;
constexpr long kVersionWithTruncation = 3;
constexpr long kVersionWithScopes = 6;

// Debian 12's headers are older than these.
constexpr uint64_t kMove = 1 << 13;
constexpr uint64_t kTruncate = 1 << 14;
constexpr uint64_t kScopeOfSignals = 1 << 1;
struct RulesetAttributes {
    uint64_t handledForFiles;
    uint64_t handledForNetwork;
    uint64_t scopes;
};

long landlockVersion() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

// No right makes a link, through which a process outside the wall could be led to write.
uint64_t accessOf(Landlock::Right right) {
    constexpr uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    constexpr uint64_t kWrite =
        LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
    switch (right) {
        case Landlock::Right::Read: return kRead;
        case Landlock::Right::Write: return kWrite;
        case Landlock::Right::RemoveEmptyFolders: return LANDLOCK_ACCESS_FS_REMOVE_DIR;
        default: return kRead | kWrite | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR | kMove;
    }
}

[[noreturn]] void throwLandlockError() {
    throw std::system_error(errno, std::generic_category(), "Landlock refuses the sandbox");
}

}  // namespace

bool Landlock::isAvailable() {
    return landlockVersion() >= kVersionWithMoves;
}

Landlock::Landlock() {
    const long version = landlockVersion();
    // Every right has a lower bit than the newest, and what is handled is refused unless a rule allows it.
    handled_ = 2 * (version >= kVersionWithTruncation ? kTruncate : kMove) - 1;
    const RulesetAttributes attributes{handled_, 0, version >= kVersionWithScopes ? kScopeOfSignals : 0};
    rules_ = FileDescriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    if (!rules_) throwLandlockError();
}

void Landlock::allow(const std::string& path, Right right) const {
    constexpr uint64_t kAccessToFile = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
    FileDescriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    struct statfs system {};
    if (!file || fstat(file.get(), &status) != 0 || fstatfs(file.get(), &system) != 0) return;
    const uint64_t possible = S_ISDIR(status.st_mode) ? handled_ : handled_ & kAccessToFile;
    const landlock_path_beneath_attr rule{accessOf(right) & possible, file.get()};
    // This fails for a pipe, which needs no rule.
    syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    // 9p, which brings Windows' drives into WSL, forgets the rule of a file that nobody holds open.
    static std::map<ino_t, FileDescriptor> held;
    if (system.f_type == V9FS_MAGIC) held.try_emplace(status.st_ino, std::move(file));
}

void Landlock::enforce() const {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(SYS_landlock_restrict_self, rules_.get(), 0) != 0)
        throwLandlockError();
}

}  // namespace softkey
