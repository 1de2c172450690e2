#include "host/run/state_info.h"

#include <fmt/core.h>

#include "base/os/files.h"
#include "base/text.h"
#include "host/core/settings/time_text.h"
#include "host/run/json.h"
#include "host/run/state_file.h"

namespace softkey::host {
namespace {

std::string screenOf(const StateSummary::Phone& phone) {
    return fmt::format("{}x{}", phone.picture.width, phone.picture.height);
}

std::string summaryAsJson(const StateSummary& summary, size_t size) {
    Json phones = Json::array();
    for (const StateSummary::Phone& phone : summary.phones) {
        phones.push_back({{"number", phones.size() + 1},
                          {"name", phone.name},
                          {"vendor", phone.vendor},
                          {"suite_version", phone.version},
                          {"sha256", phone.jarSha256},
                          {"midlet", phone.midlet},
                          {"device", phone.handset},
                          {"screen", screenOf(phone)}});
    }
    return jsonText({{"version", 1},
                     {"kind", "state"},
                     {"release", summary.release},
                     {"saved_at", summary.savedAt ? Json(formatDate(summary.savedAt) + 'Z') : Json()},
                     {"time_ms", toMillis(summary.time)},
                     {"size", size},
                     {"phones", phones}});
}

std::string summaryAsText(const StateSummary& summary, size_t size) {
    std::string text;
    const auto row = [&text](std::string_view label, const std::string& value) {
        if (!value.empty()) text += fmt::format("{:<14}{}\n", label, excerpt(value));
    };
    row("State", fmt::format("{} bytes, from Softkey {}", size, summary.release));
    if (summary.savedAt) row("Saved", fmt::format("{:.19} UTC", formatDate(summary.savedAt)));
    row("Virtual time", formatDuration(summary.time));
    int number = 0;
    for (const StateSummary::Phone& phone : summary.phones) {
        row(fmt::format("Phone {}", ++number), fmt::format("{}, {}", phone.handset, screenOf(phone)));
        row("  Name", phone.name);
        row("  Vendor", phone.vendor);
        row("  Version", phone.version);
        row("  MIDlet", std::to_string(phone.midlet));
        row("  SHA-256", phone.jarSha256);
    }
    return text;
}

}  // namespace

std::string describeStateFile(const std::string& path, bool asJson) {
    const Bytes file = readFile(path, kLargestStateFile);
    // All of it is decoded, so that damage anywhere is told.
    const StateSummary summary = decodeStateFile(path, file).summary;
    return asJson ? summaryAsJson(summary, file.size()) : summaryAsText(summary, file.size());
}

}  // namespace softkey::host
