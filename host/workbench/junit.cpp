#include <fmt/core.h>

#include "host/workbench/markup.h"
#include "host/workbench/reports.h"

namespace softkey::host {
namespace {

std::string junitOutcome(const Result& result) {
    const std::string reason = escapeMarkup(result.failures.empty() ? result.reason : result.failures.front());
    if (result.verdict == Verdict::NotAMidlet) return fmt::format("      <skipped message=\"{}\"/>\n", reason);
    if (!result.hasFailed()) return {};
    std::string body;
    for (const std::string& failure : result.failures) body += failure + '\n';
    const auto isCause = [&](const Warning& warning) { return warning.detail == result.failures.front(); };
    std::string_view type = toString(result.verdict);
    if (!result.failures.empty())
        type = std::ranges::any_of(result.warnings, isCause) ? Warning::kException : "expectation";
    return fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n", type, reason,
                       escapeMarkup(body + result.stackTraces() + result.threads));
}

std::string junitWarnings(const Result& result) {
    std::string text;
    for (const Warning& warning : result.warnings) text += "warning: " + warning.detail + '\n';
    return text.empty() ? ""
                        : fmt::format("      <system-err>{}</system-err>\n", escapeMarkup(text + result.stackTraces()));
}

}  // namespace

std::string writeJunit(const Findings& findings) {
    std::string cases;
    double seconds = 0;
    for (const Result& result : findings.results) {
        seconds += result.cpuSeconds;
        cases += fmt::format(
            "    <testcase classname=\"{}\" name=\"{}\" time=\"{:.2f}\">\n{}      <system-out>{}: {}</system-out>\n"
            "{}    </testcase>\n",
            escapeMarkup(result.id), escapeMarkup(result.title()), result.cpuSeconds, junitOutcome(result),
            toString(result.verdict), escapeMarkup(result.reason), junitWarnings(result));
    }
    const std::string totals =
        fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="{:.2f}")", findings.results.size(),
                    findings.failureCount(), findings.count(Verdict::NotAMidlet), seconds);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"softkey\" {0}>\n{1}"
        "  </testsuite>\n</testsuites>\n",
        totals, cases);
}

}  // namespace softkey::host
