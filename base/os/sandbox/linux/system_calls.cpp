#include "base/os/sandbox/linux/system_calls.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <sstream>
#include <string>
#include <system_error>

namespace softkey {
namespace {

constexpr const char* kCallsOnItself =
    "brk mmap mmap2 munmap mremap mprotect madvise mincore mlock munlock msync membarrier memfd_create "
    "futex futex_time64 set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu getpriority "
    "sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max prctl "
    "rt_sigaction rt_sigprocmask rt_sigpending rt_sigtimedwait rt_sigreturn sigreturn sigaltstack restart_syscall "
    "clock_gettime clock_gettime64 clock_getres clock_nanosleep clock_nanosleep_time64 nanosleep gettimeofday time "
    "getpid getppid gettid getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32 "
    "getrusage getrandom sysinfo uname umask wait4 exit exit_group";

// Landlock decides which paths these reach. It has no say over chmod or utime, so they are not here.
constexpr const char* kCallsOnFiles =
    "open openat close read readv pread64 write writev pwrite64 lseek _llseek sendfile sendfile64 copy_file_range "
    "stat lstat fstat stat64 lstat64 fstat64 newfstatat fstatat64 statx statfs fstatfs access faccessat faccessat2 "
    "readlink readlinkat getcwd getdents64 mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "ftruncate ftruncate64 fallocate fchmod fchown fchown32 fsync fdatasync flock fcntl fcntl64 ioctl dup dup2 dup3 "
    "pipe pipe2 eventfd2 poll ppoll ppoll_time64 select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait";

constexpr const char* kCallsOnSockets =
    "socket socketpair bind listen accept accept4 connect shutdown getsockname getpeername getsockopt setsockopt "
    "send sendto sendmsg sendmmsg recv recvfrom recvmsg recvmmsg";

// The kernel looks only at these bits of an int.
constexpr uint64_t kBitsOfInt = 0xFFFFFFFF;

class CallFilter {
public:
    explicit CallFilter(uint32_t usualAction) : filter_(seccomp_init(usualAction), seccomp_release) {
        // Older kernels would otherwise slow the interpreter, to guard this process's memory from itself.
        seccomp_attr_set(filter_.get(), SCMP_FLTATR_CTL_SSB, 1);
    }

    // A name that this kind of processor lacks is passed over.
    void allow(const char* names) const {
        std::istringstream words(names);
        for (std::string name; words >> name;)
            seccomp_rule_add(filter_.get(), SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name.c_str()), 0);
    }

    void add(uint32_t action, int call, unsigned argument, uint64_t mask, uint64_t value) const {
        const scmp_arg_cmp condition{argument, SCMP_CMP_MASKED_EQ, mask, value};
        check(seccomp_rule_add_array(filter_.get(), action, call, 1, &condition));
    }

    void load() const { check(seccomp_load(filter_.get())); }

private:
    static void check(int result) {
        if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp refuses the sandbox");
    }

    std::unique_ptr<void, void (*)(void*)> filter_;
};

// These would type into the user's terminal, or have the kernel send a signal to another process.
void refuseUsesOfAllowedCalls() {
    const CallFilter filter(SCMP_ACT_ALLOW);
    for (const uint64_t request : {TIOCSTI, TIOCLINUX})
        filter.add(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(ioctl), 1, kBitsOfInt, request);
    for (const uint64_t command : {F_SETOWN, F_SETOWN_EX})
        filter.add(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(fcntl), 1, kBitsOfInt, command);
    filter.load();
}

}  // namespace

bool canFilterSystemCalls() {
    constexpr unsigned kLevelWithFilters = 2;
    return seccomp_api_get() >= kLevelWithFilters;
}

void filterSystemCalls(bool usesNetwork) {
    refuseUsesOfAllowedCalls();
    const CallFilter filter(SCMP_ACT_ERRNO(ENOSYS));
    filter.allow(kCallsOnItself);
    filter.allow(kCallsOnFiles);
    if (usesNetwork) filter.allow(kCallsOnSockets);
    filter.add(SCMP_ACT_ALLOW, SCMP_SYS(clone), 0, CLONE_THREAD, CLONE_THREAD);
    filter.add(SCMP_ACT_ALLOW, SCMP_SYS(tgkill), 0, kBitsOfInt, getpid());
    filter.add(SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 0, kBitsOfInt, 0);
#ifdef SOFTKEY_SANITIZE
    // This is how the search for leaks stops the threads.
    filter.allow("ptrace getdents");
    filter.add(SCMP_ACT_ALLOW, SCMP_SYS(clone), 0, CLONE_UNTRACED, CLONE_UNTRACED);
#endif
    filter.load();
}

}  // namespace softkey
