#include "base/os/linux/trial_process.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace softkey {

bool succeedsInCopy(const std::function<bool()>& work, std::chrono::seconds patience) {
    // Otherwise both processes would write what is still in the buffers.
    std::fflush(nullptr);
    const pid_t id = fork();
    int status = 0;
    if (id != 0) return id > 0 && TEMP_FAILURE_RETRY(waitpid(id, &status, 0)) == id && status == 0;
    alarm(patience.count());
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    try {
        _exit(work() ? EXIT_SUCCESS : EXIT_FAILURE);
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
}

}  // namespace softkey
