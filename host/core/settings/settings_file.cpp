#include "host/core/settings/settings_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/text.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

constexpr int64_t kSettingsVersion = 1;
constexpr size_t kMaxSettingsSize = 16 << 20;

using TakeSetting = std::function<void(const std::string&, const std::string&)>;

std::string textOf(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (!node.is_array()) throw UsageError("put this value in quotes");
    std::string list;
    for (const toml::node& item : *node.as_array()) list += (list.empty() ? "" : ",") + textOf(item);
    return list;
}

void checkVersion(const toml::node& node) {
    if (parseInteger(textOf(node), 1, INT32_MAX) <= kSettingsVersion) return;
    throw UsageError(
        fmt::format("version {} is from a later Softkey, and this one reads {}", textOf(node), kSettingsVersion));
}

// Each dot of a key nests a table, and toml++ recurses on those without limit. Inline tables let the keys of many lines
// nest, so the dots count for the whole file. A few in each line are free, since toml++ does limit inline tables.
void checkKeyDepth(const std::string& path, std::string_view text) {
    constexpr ptrdiff_t kMostDots = 2000;
    constexpr ptrdiff_t kFreeDotsInLine = 8;
    ptrdiff_t dots = 0;
    for (const std::string_view line : splitLines(text)) {
        // What follows these is no key that the parser would take, so a note may have any number.
        const std::string_view keys = line.substr(0, line.find_last_of("=]") + 1);
        dots += std::max<ptrdiff_t>(std::ranges::count(keys, '.') - kFreeDotsInLine, 0);
    }
    if (dots > kMostDots) throw UsageError(fmt::format("{}: it has over {} dots in its keys", path, kMostDots));
}

void readTable(const std::string& path, const std::string& prefix, const toml::table& table, const TakeSetting& take) {
    for (const auto& entry : table) {
        const std::string name = prefix + std::string(entry.first.str());
        const toml::node& node = entry.second;
        if (const toml::table* inner = node.as_table()) {
            // Every value in a table repeats its name.
            constexpr size_t kLongestTableName = 256;
            if (name.size() > kLongestTableName) {
                throw UsageError(fmt::format("{}:{}: a table's name has over {} bytes", path, node.source().begin.line,
                                             kLongestTableName));
            }
            readTable(path, name + ".", *inner, take);
        } else if (name != "version") {
            blaming(fmt::format("{}:{}: {}", path, node.source().begin.line, name), [&] { take(name, textOf(node)); });
        }
    }
}

void insertValue(toml::table& table, const std::string& key, const std::string& value) {
    const int64_t number = std::strtoll(value.c_str(), nullptr, 10);
    if (value == "true" || value == "false") {
        table.insert_or_assign(key, value == "true");
    } else if (std::to_string(number) == value) {
        table.insert_or_assign(key, number);
    } else {
        table.insert_or_assign(key, value);
    }
}

}  // namespace

void readSettingsFile(const std::string& path, const TakeSetting& take) {
    if (!pathExists(path)) return;
    const std::string text = midp::readableText(asText(readFile(path, kMaxSettingsSize)));
    checkKeyDepth(path, text);
    toml::table table;
    try {
        table = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw UsageError(fmt::format("{}:{}: {}", path, error.source().begin.line, error.description()));
    }
    if (const toml::node* version = table.get("version")) {
        blaming(fmt::format("{}:{}", path, version->source().begin.line), [&] { checkVersion(*version); });
    }
    readTable(path, "", table, take);
}

void writeSettingsFile(const std::string& path, const GameSettings::Entries& entries) {
    toml::table root;
    for (const auto& [name, value] : entries) {
        const size_t dot = name.find('.');
        if (dot == std::string::npos) {
            insertValue(root, name, value);
        } else if (auto* inner = root.emplace<toml::table>(name.substr(0, dot)).first->second.as_table()) {
            insertValue(*inner, name.substr(dot + 1), value);
        }
    }
    std::ostringstream text;
    text << "version = " << kSettingsVersion << "\n" << root << "\n";
    writeFile(path, text.str());
}

GameSettings loadGameSettings(const std::string& path) {
    GameSettings settings;
    readSettingsFile(path, [&](const std::string& name, const std::string& value) { settings.set(name, value); });
    return settings;
}

void saveGameSettings(const std::string& path, const GameSettings& settings) {
    loadGameSettings(path);
    writeSettingsFile(path, settings.entries());
}

}  // namespace softkey::host
