#include "tests/cli/program.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <utility>

#include "base/os/files.h"
#include "host/core/session/pictures.h"

namespace softkey::contract {

Program::Program() {
    write("probe.jar", std::string(asText(readFile(PROBE_FOLDER "/contract_probe.jar", 1 << 20))));
    write("probe.jad", "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\n");
}

Program::~Program() {
    if (child_ < 0) return;
    signal(SIGKILL);
    waitpid(child_, nullptr, 0);
}

void Program::start(const std::string& arguments) {
    write("out.txt", "");
    write("err.txt", "");
    const std::string command = "cd '" + folder_.path() +
                                "' && exec env XDG_CONFIG_HOME=\"$PWD/config\" XDG_DATA_HOME=\"$PWD/data\" "
                                "XDG_CACHE_HOME=\"$PWD/cache\" " +
                                environment + " '" SOFTKEY_PROGRAM "' " + arguments + " >>out.txt 2>>err.txt";
    child_ = fork();
    if (child_ != 0) return;
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
}

bool Program::prints(const std::string& text) {
    for (int attempt = 0; attempt < 3000; ++attempt) {
        if (holds(out = read("out.txt"), text) || holds(err = read("err.txt"), text)) return true;
        usleep(10'000);
    }
    return false;
}

void Program::forgetOutput() const {
    for (const char* name : {"out.txt", "err.txt"}) std::filesystem::resize_file(path(name), 0);
}

void Program::signal(int number) const {
    if (child_ > 0) kill(child_, number);
}

int Program::wait() {
    int status = 0;
    waitpid(std::exchange(child_, -1), &status, 0);
    out = read("out.txt");
    err = read("err.txt");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

int Program::run(const std::string& arguments) {
    start(arguments);
    return wait();
}

int Program::play(const std::string& script, const std::string& options) {
    write("play.script", script);
    return run("run probe.jad --headless --script play.script --report report.json " + options);
}

void Program::write(const std::string& name, const std::string& content) const {
    writeFile(path(name), content);
}

std::string Program::read(const std::string& name) const {
    return std::string(asText(readFile(path(name), 64 << 20)));
}

Bitmap Program::picture(const std::string& name) const {
    return host::loadPicture(path(name));
}

}  // namespace softkey::contract
