#include <fmt/core.h>

#include "host/cli/commands.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "host/desktop/entry_points.h"
#include "host/run/run.h"
#include "host/run/state_file.h"
#include "host/run/trial_worker.h"

namespace softkey::host {
namespace {

using Text = const std::string&;

constexpr const char* kRunExamples = R"(Examples:
  softkey run game.jad --device siemens --screen 132x176
  softkey run server.jar client.jar --latency 150ms
  softkey run game.jar --netplay-listen 8282 --phones 4
  softkey run game.jar --record race.script
  softkey run game.jar --headless --script race.script --screenshot end.png --report end.json)";

std::vector<std::string> splitAtCommas(Text list) {
    return CLI::detail::split(list, ',');
}

void addTraces(RunOptions& options, Text list) {
    const std::vector<std::string> categories{"classes", "exceptions", "m3g",    "bluetooth", "rms",
                                              "media",   "memory",     "states", "netplay"};
    for (const std::string& name : splitAtCommas(list)) {
        if (name == "all") {
            options.traces.insert(categories.begin(), categories.end());
        } else if (std::ranges::count(categories, name)) {
            options.traces.insert(name);
        } else {
            throw UsageError(fmt::format("there is no category \"{}\"; there are {} and all", name,
                                         CLI::detail::join(categories, ", ")));
        }
    }
}

void addPhoneOptions(CLI::App& run, RunOptions& options) {
    const auto addSetting = [&](Text name, Text valueName, Text help) {
        addOption(run, "--" + name, valueName, help,
                  [&options, name](Text value) { options.settings.set(name, value); });
    };
    run.option_defaults()->group("Phones");
    addOption(run, "--phones", "N", "Start N copies of one game",
              [&](Text value) { options.phones = static_cast<int>(parseInteger(value, 1, Session::kMaxPhones)); });
    addOption(run, "--midlet", "N[,N...]", "Which MIDlet of the suite, for all phones or for each", [&](Text list) {
        for (Text number : splitAtCommas(list))
            options.midlets.push_back(static_cast<int>(parseInteger(number, 1, 999)));
    });
    addSetting("device", "NAME", "nokia-s40, nokia-s60, sony-ericsson, motorola, siemens, samsung and more");
    addSetting("screen", "WxH", "The screen's size, such as 240x320");
    addSetting("render-scale", "N", "Draw 3D and text at N times the resolution");
    addSetting("renderer", "software|opengl", "Who draws the 1x picture of 3D scenes; software by default");
    addSetting("soundfont", "FILE", "Play MIDI on the instruments of this SoundFont");
    addPropertyOption(run, options.settings);
    addOption(run, "--set", "NAME=VALUE", "Change any per-game setting, such as encoding=GBK", [&](Text assignment) {
        const auto [name, value] = splitAssignment(assignment);
        options.settings.set(name, value);
    });
    addTextOption(run, "--settings", "FILE.toml", "Read per-game settings from this file", options.settingsFile);
    addTextOption(run, "--data-dir", "DIR", "Keep saves in DIR/phone-N", options.dataDir);
    run.add_flag_callback(
        "--allow-network", [&] { options.settings.set("allow-network", "true"); }, "Let games use HTTP and sockets");

    run.option_defaults()->group("Time");
    run.add_flag("--headless", options.headless, "Run with no window or sound, as fast as possible");
    run.add_flag("--no-rewind", options.noRewind, "Keep no past to rewind to, which saves memory");
    addOption(run, "--duration", "TIME", "End after this much virtual time, such as 20s",
              [&](Text value) { options.duration = parseDuration(value); });
    addOption(run, "--threads", "N", "Run the phones on N threads; one for each core by default",
              [&](Text value) { options.threads = static_cast<int>(parseInteger(value, 1, 1024)); });
    addSetting("speed", "X|max", "Virtual seconds to a real second");
    addOption(run, "--date", "DATE", "Start at this date (UTC), such as 2009-11-25T12:00",
              [&](Text value) { options.date = parseDate(value); });
    addTextOption(run, "--load-state", "FILE", "Go on from a saved state", options.loadState);
    addTextOption(run, "--script", "FILE", "Take input from a script or a recording", options.script);
    run.add_flag("--update-screens", options.updateScreens, "Make expect-screen save the picture where it would fail");
    addTextOption(run, "--pictures-dir", "DIR", "Let the script save pictures there too", options.picturesDir);
}

void addRecordAndLogOptions(CLI::App& run, RunOptions& options) {
    run.option_defaults()->group("Output");
    addTextOption(run, "--screenshot", "FILE.png", "Save the last picture", options.screenshot);
    addTextOption(run, "--report", "FILE.json", "Save the status and figures of each phone", options.report);
    addTextOption(run, "--save-state", "FILE", "Save the state of all phones as the run ends", options.saveState);
    addTextOption(run, "--record", "FILE", "Save a script that replays this run exactly", options.record);
    addTextOption(run, "--audio-out", "FILE.wav", "Save the sound", options.audioOut);
    addTextOption(run, "--video", "FILE", "Save picture and sound through ffmpeg", options.video);
    addOption(run, "--trace", "NAME[,NAME...]",
              "Log classes, exceptions, m3g, bluetooth, rms, media, memory, netplay, states or all",
              [&](Text list) { addTraces(options, list); });
    run.add_flag("--dump-threads", options.dumpThreads, "At the end, show what each thread is waiting for");
    addTextOption(run, "--profile", "FILE", "Save where the time went, as folded stacks for a flame graph",
                  options.profile);
    addTextOption(run, "--debug", "[ADDRESS:]PORT", "Wait there for a Java debugger, such as jdb", options.debug);
}

void addBluetoothOptions(CLI::App& run, RunOptions& options) {
    bluetooth::NetworkOptions& network = options.network;
    run.option_defaults()->group("Bluetooth");
    addTextOption(run, "--bluetooth", "RADIO", "virtual (the default), lan, bluez[:hciN] or off", network.radio);
    addOption(run, "--latency", "TIME", "Delay each packet, such as 150ms; in netplay, what this PC sends",
              [&](Text value) { options.netplay.latency = network.latency = parseDuration(value); });
    addOption(run, "--jitter", "TIME", "Vary that delay",
              [&](Text value) { options.netplay.jitter = network.jitter = parseDuration(value); });
    addOption(run, "--bandwidth", "BYTES", "Limit what a phone sends in a second",
              [&](Text value) { network.bandwidth = parseInteger(value, 1, INT32_MAX); });
    addTextOption(run, "--link", "HOST:PORT", "Join another Softkey's room", network.link);
    addTextOption(run, "--link-listen", "[ADDRESS:]PORT", "Host a room; port 0 picks one", network.linkListen);
    addTextOption(run, "--room", "CODE", "The room's secret code", network.room);
    addTextOption(run, "--pin", "PIN", "On BlueZ, answer a phone that wants a PIN to pair", network.pairing.pin);
}

}  // namespace

void addNetplayOptions(CLI::App& run, netplay::Options& netplay) {
    run.option_defaults()->group("Netplay");
    addTextOption(run, "--netplay-listen", "[ADDRESS:]PORT", "Host a game for --phones players, 2 by default",
                  netplay.listen);
    addTextOption(run, "--netplay", "HOST:PORT", "Join one, with the host's --room code", netplay.join);
    addTextOption(run, "--name", "NAME", "What the other players see you as", netplay.name);
    run.add_flag("--spectate", netplay.spectates, "Join only to watch");
    addOption(run, "--players", "N", "Start once N players are there, the host among them",
              [&](Text value) { netplay.players = static_cast<int>(parseInteger(value, 1, Session::kMaxPhones)); });
}

void addRunOptions(CLI::App& run, RunOptions& options) {
    run.add_option("GAME", options.games, "A .jar or a .jad")->required()->option_text(" ");
    addPhoneOptions(run, options);
    addRecordAndLogOptions(run, options);
    addBluetoothOptions(run, options);
    addNetplayOptions(run, options.netplay);
}

void addPropertyOption(CLI::App& command, GameSettings& settings) {
    addOption(command, "--property", "KEY=VALUE", "Add an attribute, as if it were in the JAD", [&](Text assignment) {
        const auto [key, value] = splitAssignment(assignment);
        settings.set("properties." + key, value);
    });
}

RunOptions parseRunOptions(const std::vector<std::string>& arguments) {
    CLI::App run;
    run.allow_windows_style_options(false);
    RunOptions options;
    addRunOptions(run, options);
    try {
        run.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return options;
}

void addRunCommand(CLI::App& program, Action& action) {
    // A command with no group is left out of the help.
    program.add_subcommand(kTrialCommand)->group("")->callback([&action] { action = runTrialWorker; });
    CLI::App& run = *program.add_subcommand("run", "Play games, one phone for each, in Bluetooth range of each other");
    const auto options = std::make_shared<RunOptions>();
    addRunOptions(run, *options);
    run.footer(kRunExamples);
    run.callback([options, &action] {
        action = [options] {
            if (const auto state = std::ranges::find_if(options->games, isStateFile); state != options->games.end())
                throw UsageError(*state + ": it is a save state; name its game, and give this as --load-state");
            if (!options->headless) return playInWindow(*options);
            tellIfSandboxIsWeak();
            options->sandbox.emplace();
            return runHeadless(*options);
        };
    });
}

}  // namespace softkey::host
