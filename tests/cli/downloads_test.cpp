// What comes with a game (its names, settings, scripts and recordings) is no more trusted than its code.

#include <doctest/doctest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <filesystem>

#include "base/base64.h"
#include "base/os/file_descriptor.h"
#include "base/os/files.h"
#include "host/core/settings/game.h"
#include "host/desktop/widgets.h"
#include "midp/saves/database.h"
#include "midp/saves/saves_search.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

constexpr const char* kRecordingHead = "recording 1 any 2009-11-25\ngame any 1\n";

TEST_CASE_FIXTURE(Program, "a suite's names are never paths, control codes or markup") {
    const std::string name = "../../<b>\x1B[2J\xC2\x9B\x7F&";
    write("probe.jad", "MIDlet-Name: " + name + "\nMIDlet-Vendor: " + name + "\nMIDlet-1: " + name +
                           ", , probe.Probe\nGreeting: " + name + "\nMIDlet-Jar-URL: probe.jar\n");
    const auto isTame = [](const std::string& text) {
        return text.find_first_of("\x1B\x7F") == std::string::npos && !holds(text, "\xC2\x9B");
    };
    for (const char* command : {"info probe.jad", "info --json probe.jad",
                                "probe.jad --headless --duration 1s --data-dir a/b/saves --report report.json"}) {
        CAPTURE(command);
        CHECK(run(command) == 0);
        CHECK(holds(out, "<b>"));
        CHECK(isTame(out + err));
    }
    CHECK(isTame(read("report.json")));
    CHECK(phone()["suite"] == name);
    const std::filesystem::path saves = midp::savesFile(path("a/b/saves/phone-1"), {"Softkey", "Probe"});
    CHECK(std::filesystem::exists(saves));
    CHECK(saves.parent_path() == path("a/b/saves/phone-1"));
    CHECK(holds(host::openGame(path("probe.jad"))->settingsPath(), "/softkey/games/b2J-"));
    CHECK(host::literalLabel("a###b C#") == "a# # #b C# ");

    // Faulty crashes, so a failure is reported too.
    CHECK(run("test probe.jad --out results --duration 1s") == 1);
    CHECK(isTame(out + err + read("results/results.json")));
    for (const char* file : {"results/index.html", "results/junit.xml"}) {
        CHECK(holds(read(file), "../../&lt;b&gt;"));
        CHECK_FALSE(holds(read(file), "../../<b>"));
        CHECK(isTame(read(file)));
    }
}

TEST_CASE_FIXTURE(Program, "a game that comes through a pipe can be described") {
    REQUIRE(mkfifo(path("pipe").c_str(), 0600) == 0);
    start("info pipe");
    writeFile(path("pipe"), read("probe.jar"));
    CHECK(prints("MIDlet 1"));
    CHECK(wait() == 0);
}

TEST_CASE_FIXTURE(Program, "settings beside a game can neither overflow the stack nor keep Softkey waiting") {
    std::string key;
    for (int depth = 0; depth < 200'000; ++depth) key += "a.";
    write("probe.toml", key + "a = 1");
    CHECK(run("info probe.jar") == 2);
    CHECK(holds(err, "probe.toml: it has over 2000 dots"));
    // The deepest that is let through.
    write("probe.toml", key.substr(0, 4000) + "a = 1");
    CHECK(run("info probe.jar") == 2);
    CHECK(holds(err, "probe.toml:1: a table's name has over 256 bytes"));
    // Inline tables join the keys of many lines.
    std::string nested;
    for (int depth = 0; depth < 120; ++depth) nested += key.substr(0, 3800) + "a = [\n{";
    nested += "a = 1";
    for (int depth = 0; depth < 120; ++depth) nested += "}]";
    write("probe.toml", nested);
    CHECK(run("info probe.jar") == 2);
    CHECK(holds(err, "probe.toml: it has over 2000 dots"));
    write("probe.toml", "[properties]\nGreeting = '" + key + "'");
    CHECK(run("info probe.jar") == 0);

    std::filesystem::remove(path("probe.toml"));
    REQUIRE(mkfifo(path("probe.toml").c_str(), 0600) == 0);
    CHECK(run("info probe.jar") == 0);
}

TEST_CASE_FIXTURE(Program, "settings that came with a game cannot ask for a picture of over 4096x4096 pixels") {
    const auto scaleOn = [this](const std::string& screen) {
        write("probe.toml", "render-scale = 8\nscreen = '" + screen + "'");
        return host::openGame(path("probe.jar"))->settingsBeside().renderScale();
    };
    CHECK(scaleOn("360x640") == 8);
    CHECK(scaleOn("2048x2048") == 2);
    CHECK(play(std::string(kRecordingHead) + "setting screen 2048x1024\nsetting render-scale 8\nscreenshot a.png") ==
          0);
    CHECK(picture("a.png").height == 2048);
}

// Listens on loopback, and never answers.
class SilentServer {
public:
    SilentServer() {
        auto* const address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t size = sizeof address_;
        REQUIRE(bind(socket_.get(), address, size) == 0);
        REQUIRE(listen(socket_.get(), 8) == 0);
        REQUIRE(getsockname(socket_.get(), address, &size) == 0);
    }

    std::string url() const { return "http://127.0.0.1:" + std::to_string(ntohs(address_.sin_port)) + "/"; }

    std::optional<std::string> takeRequest() const {
        const FileDescriptor client(accept(socket_.get(), nullptr, nullptr));
        if (!client) return std::nullopt;
        std::string request(4096, '\0');
        request.resize(std::max<ssize_t>(0, recv(client.get(), request.data(), request.size(), MSG_WAITALL)));
        return request;
    }

private:
    FileDescriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

TEST_CASE_FIXTURE(Program, "only the user can allow the network") {
    const SilentServer server;
    const std::string options = "--midlet 2 --property Fault=" + server.url();
    const std::string refusal = "may go online only with --allow-network";
    environment = "no_proxy='*'";
    write("probe.toml", "allow-network = true\n");
    for (const std::string& head : {std::string(), std::string(kRecordingHead) + "setting allow-network true\n"}) {
        CHECK(play(head + "wait 1s", options) == 0);
        CHECK(holds(err, refusal));
    }
    write("probe.script", "# options: --allow-network " + options + "\nwait 1s");
    run("test probe.jar --out results --duration 1s");
    CHECK(holds(read("results/cases/probe.script/log.txt"), refusal));
    CHECK_FALSE(server.takeRequest());

    CHECK(play("wait 1s", options + " --allow-network") == 0);
    const std::string request = server.takeRequest().value_or("");
    CHECK(request.starts_with("GET / HTTP/1.1\r\n"));
    CHECK(holds(request, "\r\nX-Empty:\r\n"));
}

TEST_CASE_FIXTURE(Program, "a script saves only pictures, and only where it may") {
    using namespace std::string_literals;
    environment = "TMPDIR=\"$PWD/scratch\"";
    write("scratch/empty", "");
    write("home/photo.png", "mine");
    write("download/game.jar", read("probe.jar"));
    std::filesystem::create_symlink("../home", path("download/folder"));
    std::filesystem::create_symlink("../home/photo.png", path("download/link.png"));
    std::filesystem::create_symlink("../home/new.png", path("download/dangling.png"));
    const auto save = [this](const std::string& line, const std::string& options = "") {
        write("download/game.script", "wait 1s\n" + line);
        return run("download/game.jar --headless --script download/game.script " + options);
    };
    for (const std::string& file :
         {"../home/photo.png"s, path("home/photo.png"), "folder/photo.png"s, "absent/../folder/photo.png"s, "link.png"s,
          "dangling.png"s, "../download-2/a.png"s, "game.jar"s, "game.jar\0.png"s}) {
        CAPTURE(file);
        CHECK(save("screenshot " + file) == 2);
        CHECK(holds(err, "game.script:2: "));
    }
    CHECK(save("expect-screen link.png", "--update-screens") == 2);
    write("download/game.script", "wait 1s\nscreenshot link.png");
    CHECK(run("test download --out results --duration 1s") == 1);
    CHECK(holds(out, "outside the script's folder"));
    CHECK(read("home/photo.png") == "mine");

    CHECK(save("screenshot shots/a.png\nscreenshot ../scratch/b.PNG\nscreenshot ../home/c.png",
               "--pictures-dir home/") == 0);
    for (const char* file : {"download/shots/a.png", "scratch/b.PNG", "home/c.png"}) CHECK(picture(file).width == 240);
}

TEST_CASE_FIXTURE(Program, "a recording's saves stay in its folder, and cannot compute their contents") {
    CHECK(play(std::string(kRecordingHead) + "saves files/../../../x AA==") == 2);
    CHECK(holds(err, "saves must lie inside the phone's folder"));

    std::filesystem::copy(FIXTURE_FOLDER "/release-0.2.0/exported.saves", path("exported"));
    midp::Database(path("exported"), midp::Database::Opening::Existing).execute("UPDATE suite SET name = 'Probe'");
    const auto replay = [this] {
        return play(std::string(kRecordingHead) + "saves record-stores " + toBase64(asBytes(read("exported"))));
    };
    CHECK(replay() == 0);
    midp::Database(path("exported"), midp::Database::Opening::Existing)
        .execute("ALTER TABLE records DROP COLUMN data; ALTER TABLE records ADD COLUMN data AS (zeroblob(1000))");
    CHECK(replay() == 2);
    CHECK(holds(err, "not a saves file"));
}

}  // namespace
}  // namespace softkey::contract
