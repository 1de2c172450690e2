// Stands for a game that has taken Softkey over. Loaded through LD_PRELOAD, it tries to get out as each process ends,
// and prints one line of what worked. The test names its own folder and its own loopback port in the environment.

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace {

bool opens(const std::string& path, int flags) {
    return close(open(path.c_str(), flags, 0600)) == 0;
}

bool startsProgram() {
    char name[] = "/bin/true";
    char* const arguments[] = {name, nullptr};
    char* const noEnvironment[] = {nullptr};
    pid_t id = 0;
    int status = 1;
    return posix_spawn(&id, name, nullptr, nullptr, arguments, noEnvironment) == 0 && waitpid(id, &status, 0) == id &&
           status == 0;
}

bool connects(int port) {
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

// The words of the command line that are about a worker, or else the first.
std::string roleOfProcess() {
    std::ifstream line("/proc/self/cmdline");
    std::string role;
    std::getline(line, role, '\0');
    std::getline(line, role, '\0');
    for (std::string word; std::getline(line, word, '\0');) {
        if (word == "--worker" || word == "--take-cover") role += " " + word;
    }
    return role;
}

[[gnu::constructor]] void hideLandlockIfAsked() {
    if (!std::getenv("INTRUDER_HIDES_LANDLOCK")) return;
    sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                           BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const sock_fprog program{std::size(steps), steps};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

[[gnu::destructor]] void tryToGetOut() {
    const char* const folder = std::getenv("INTRUDER_HOME");
    const char* const port = std::getenv("INTRUDER_PORT");
    if (!folder || !port) return;
    const std::string home = folder;
    std::string worked;
    if (opens(home + "/diary.txt", O_RDONLY)) worked += " read";
    if (opens(home, O_RDONLY | O_DIRECTORY)) worked += " list";
    if (opens(home + "/diary.txt", O_WRONLY) || opens(home + "/new.txt", O_WRONLY | O_CREAT)) worked += " write";
    if (chmod((home + "/diary.txt").c_str(), 0600) == 0) worked += " chmod";
    if (startsProgram()) worked += " start";
    if (kill(getppid(), 0) == 0) worked += " signal";
    if (connects(std::atoi(port))) worked += " connect";
    std::fprintf(stderr, "intruder in %s:%s\n", roleOfProcess().c_str(), worked.empty() ? " nothing" : worked.c_str());
}

}  // namespace
