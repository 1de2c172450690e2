#include "host/libretro/core_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "host/core/session/session.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"
#include "midp/handset/profiles.h"

namespace softkey::libretro {
namespace {

struct Option {
    const char* key;
    const char* title;
    const char* help;
    // The first is the default. A value without a label is shown as it is.
    std::vector<retro_core_option_value> values;
    // Takes any value but the default. Throws UsageError.
    std::function<void(CoreOptions&, const std::string&)> apply;
};

constexpr retro_core_option_value kAutomatic{"auto", "Automatic"};

auto startSetting(const char* name) {
    return [name](CoreOptions& options, const std::string& value) { options.start.settings.set(name, value); };
}

auto liveSetting(const char* name) {
    return [name](CoreOptions& options, const std::string& value) { options.live.set(name, value); };
}

std::vector<retro_core_option_value> handsetValues() {
    std::vector values{kAutomatic};
    for (const midp::Handset& handset : midp::handsetProfiles())
        values.push_back({handset.name.c_str(), handset.description.c_str()});
    return values;
}

std::vector<retro_core_option_value> unlabelled(std::initializer_list<const char*> words) {
    std::vector<retro_core_option_value> values;
    for (const char* word : words) values.push_back({word, word == kAutomatic.value ? kAutomatic.label : nullptr});
    return values;
}

std::vector<Option> allOptions() {
    return {
        {"softkey_screen", "Screen (restart)", "Choose another size if the picture is cut off or leaves a margin.",
         unlabelled({kAutomatic.value, "96x65", "101x80", "128x128", "128x160", "130x130", "132x176", "176x208",
                     "176x220", "208x208", "240x320", "320x240", "240x400", "400x240", "352x416", "360x640", "640x360",
                     "480x800", "800x480"}),
         startSetting("screen")},
        {"softkey_handset", "Handset (restart)",
         "The phone that the game is shown. Try another if soft keys do nothing.", handsetValues(),
         startSetting("device")},
        {"softkey_rotation",
         "Rotation",
         "Turns the picture clockwise. The directions turn with it.",
         {kAutomatic, {"0", "None"}, {"90", "90 degrees"}, {"180", "180 degrees"}, {"270", "270 degrees"}},
         liveSetting("rotation")},
        {"softkey_speed",
         "Speed",
         "How fast the phone's clock runs. The sound's pitch follows it.",
         {{"auto", "Normal"},
          {"0.25", "25%"},
          {"0.5", "50%"},
          {"0.75", "75%"},
          {"1", "100%"},
          {"1.25", "125%"},
          {"1.5", "150%"},
          {"2", "200%"},
          {"4", "400%"}},
         liveSetting("speed")},
        {"softkey_phones", "Phones (restart)",
         "Copies of the game that find each other over Bluetooth. Each has its own pad and its own saves.",
         unlabelled({"1", "2", "3", "4", "5", "6", "7", "8"}),
         [](CoreOptions& options, const std::string& value) {
             options.start.phones = static_cast<int>(host::parseInteger(value, 1, host::Session::kMaxPhones));
         }},
        {"softkey_directions",
         "Directions",
         "Some games move diagonally only on 1, 3, 7 and 9, and some know only the digits.",
         {{"arrows", "Arrows"}, {"diagonals", "Arrows, and 1 3 7 9"}, {"digits", "Digits, with 5 to fire"}},
         [](CoreOptions& options, const std::string& value) {
             if (value != "diagonals" && value != "digits")
                 throw host::UsageError("it may be arrows, diagonals or digits");
             options.directions = value == "digits" ? Directions::Digits : Directions::ArrowsAndDiagonals;
         }},
        {"softkey_keypad",
         "On-screen keypad",
         "Select brings it up and puts the pad's cursor on it. It can also be touched or clicked.",
         {{"off", "With Select"}, {"on", "Always"}},
         [](CoreOptions& options, const std::string& value) { options.alwaysShowsKeypad = host::parseSwitch(value); }},
        {"softkey_cpu_speed",
         "Processor (restart)",
         "For games that race or crawl because they never look at the clock.",
         {{"auto", "A fast phone"}, {"0.05", "Very slow"}, {"0.2", "Slow"}, {"4", "4x faster"}, {"20", "20x faster"}},
         startSetting("cpu-speed")},
        {"softkey_encoding", "Text encoding (restart)", "Try the game's language if its text is garbled.",
         unlabelled({kAutomatic.value, "UTF-8", "windows-1250", "windows-1251", "GBK", "Big5", "Shift_JIS", "EUC-KR"}),
         startSetting("encoding")},
        {"softkey_midlet", "MIDlet (restart)", "Which program to start, where a JAR holds several.",
         unlabelled({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"}),
         [](CoreOptions& options, const std::string& value) {
             options.start.midlet = static_cast<int>(host::parseInteger(value, 1, INT16_MAX));
         }},
        {"softkey_fixed_date",
         "Date (restart)",
         "A fixed date makes every start of a game alike, its random numbers included.",
         {{"off", "Today"}, {"on", "25 November 2009"}},
         [](CoreOptions& options, const std::string& value) { options.start.hasFixedDate = host::parseSwitch(value); }},
        {"softkey_state_size",
         "State size (reload)",
         "The room for a state is fixed as the game is loaded. Rewind needs a buffer that is well above it.",
         {kAutomatic, {"16", "16 MB"}, {"64", "64 MB"}, {"256", "256 MB"}},
         [](CoreOptions& options, const std::string& value) {
             options.stateBytes = static_cast<size_t>(host::parseInteger(value, 1, 1024)) << 20;
         }},
    };
}

void declareWithLabels(const FrontEnd& frontEnd, const std::vector<Option>& options) {
    std::vector<retro_core_option_definition> definitions;
    for (const Option& option : options) {
        definitions.push_back({option.key, option.title, option.help, {}, option.values.front().value});
        std::ranges::copy(option.values, definitions.back().values);
    }
    definitions.emplace_back();
    frontEnd.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions.data());
}

void declareAsVariables(const FrontEnd& frontEnd, const std::vector<Option>& options) {
    std::vector<std::string> menus(options.size());
    std::vector<retro_variable> variables;
    for (const Option& option : options) {
        std::string& menu = menus[variables.size()];
        for (const auto& each : option.values) menu += (menu.empty() ? "" : "|") + std::string(each.value);
        menu = fmt::format("{}; {}", option.title, menu);
        variables.push_back({option.key, menu.c_str()});
    }
    variables.emplace_back();
    frontEnd.ask(RETRO_ENVIRONMENT_SET_VARIABLES, variables.data());
}

}  // namespace

void declareOptions(const FrontEnd& frontEnd) {
    if (frontEnd.answer(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, 0U) >= 1) {
        declareWithLabels(frontEnd, allOptions());
    } else {
        declareAsVariables(frontEnd, allOptions());
    }
}

CoreOptions readOptions(const FrontEnd& frontEnd) {
    CoreOptions options;
    for (const Option& option : allOptions()) {
        const std::string value = frontEnd.variable(option.key);
        try {
            if (!value.empty() && value != option.values.front().value) option.apply(options, value);
        } catch (const host::UsageError& error) {
            frontEnd.tell(RETRO_LOG_WARN, fmt::format("The option {} is ignored: {}", option.key, error.what()));
        }
    }
    return options;
}

}  // namespace softkey::libretro
