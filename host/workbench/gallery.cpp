// The page is complete as it is written; its script only hides and reorders the cards.

#include <fmt/core.h>

#include "host/workbench/gallery_assets.h"
#include "host/workbench/markup.h"
#include "host/workbench/reports.h"

namespace softkey::host {
namespace {

std::string figureHtml(const std::string& path, const std::string& caption) {
    if (path.empty()) return {};
    return fmt::format(R"(<figure><a href="{0}"><img src="{0}" alt="{1}" loading="lazy"></a>)"
                       "<figcaption>{1}</figcaption></figure>",
                       escapeMarkup(path), caption);
}

std::string foldHtml(std::string_view heading, const std::string& text) {
    if (text.empty()) return {};
    return fmt::format("<details><summary>{}</summary><pre>{}</pre></details>", heading, escapeMarkup(text));
}

std::string linkHtml(std::string_view label, const std::string& path) {
    return path.empty() ? "" : fmt::format(R"( <a href="{}">{}</a>)", escapeMarkup(path), label);
}

std::string joinLines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

std::string factsOf(const Result& result) {
    std::string facts = result.midlet > 0 ? fmt::format("{}, MIDlet {}", result.file, result.midlet) : result.file;
    if (!result.vendor.empty()) facts += " · " + result.vendor;
    if (!result.device.empty())
        facts += fmt::format(" · {} {} · frames: {}", result.device, result.screen, result.frames);
    if (result.m3gFrames > 0) facts += " · 3D";
    if (!result.duplicateOf.empty()) facts += " · a duplicate of " + result.duplicateOf;
    return facts;
}

std::string stageHtml(const Result& result) {
    if (result.stage == Stage::None) return {};
    const std::string when =
        result.playMs ? fmt::format(" at {:.1f} s", static_cast<double>(*result.playMs) / 1000) : "";
    return fmt::format(R"( <span class="tag">reached {}{}</span>)", toString(result.stage), when);
}

std::string remarksHtml(const Result& result) {
    std::string html;
    for (const Warning& warning : result.warnings) {
        html += fmt::format(R"(<p><span class="tag hung">{}</span> {}</p>)", escapeMarkup(warning.kind),
                            escapeMarkup(warning.detail));
    }
    if (!result.isRatedByCurator && result.note.empty()) return html;
    return html + fmt::format("<p><b>Curator{}{}</b> {}</p>", result.isRatedByCurator ? ": " : "",
                              result.isRatedByCurator ? toString(result.rating) : "", escapeMarkup(result.note));
}

std::string cardHtml(const Result& result) {
    std::string html = fmt::format(
        R"(<article id="{0}" data-verdict="{1}" data-rank="{2}" data-title="{3}" data-file="{4}" data-frames="{5}" )"
        R"(data-cpu="{6}" data-apis="{7}"><h3><span class="tag {1}">{1}</span>{9} {3}</h3><p>{8}</p>{10})",
        escapeMarkup(result.id), toString(result.verdict), static_cast<int>(result.verdict),
        escapeMarkup(result.title()), escapeMarkup(result.file), result.frames, result.cpuSeconds,
        escapeMarkup(joinLines(result.apisNeeded) + joinLines(result.apisReferred)), escapeMarkup(result.reason),
        stageHtml(result), remarksHtml(result));
    for (const std::string& failure : result.failures)
        html += R"(<p class="failure">)" + escapeMarkup(failure) + "</p>";
    html += fmt::format(R"(<p class="facts">{}{}{}</p><div class="strip">)", escapeMarkup(factsOf(result)),
                        linkHtml("script", result.reproduce), linkHtml("log", result.log));
    for (const Result::Picture& picture : result.pictures) {
        html += figureHtml(picture.path, fmt::format("{:.1f} s", static_cast<double>(picture.timeMs) / 1000));
    }
    return html + "</div>" + foldHtml("Exceptions", result.stackTraces()) +
           foldHtml("Missing classes and members", joinLines(result.missing)) + foldHtml("Threads", result.threads) +
           "</article>\n";
}

std::string changesHtml(const Findings& findings) {
    if (!findings.changes) return {};
    std::string html = R"(<section id="changes"><h2>Since the baseline</h2><div class="changes">)";
    if (findings.changes->empty()) html += "<p>Nothing has changed.</p>";
    for (const Change& change : *findings.changes) {
        html += fmt::format(R"(<div><h3><span class="tag {0}">{0}</span> <a href="#{1}">{2}</a></h3>)"
                            R"(<p>{3}</p><div class="strip">{4}{5}{6}</div></div>)"
                            "\n",
                            toString(change.kind), escapeMarkup(change.id), escapeMarkup(change.title),
                            escapeMarkup(change.detail), figureHtml(change.before, "before"),
                            figureHtml(change.after, "after"), figureHtml(change.difference, "difference"));
    }
    return html + "</div></section>\n";
}

std::string missingApisHtml(const Findings& findings) {
    std::string rows;
    for (const Findings::MissingApi& api : findings.missingApis()) {
        rows += fmt::format(R"(<tr><td><button data-api="{0}">{0}</button></td><td>{1}</td><td>{2}</td></tr>)",
                            escapeMarkup(api.name), api.neededBy, api.referredBy);
    }
    if (rows.empty()) return {};
    return R"(<section id="apis"><h2>Missing APIs</h2><table><tr><th>API</th><th>JARs that needed it</th>)"
           "<th>JARs that refer to it</th></tr>" +
           rows + "</table></section>\n";
}

std::string filtersHtml(const Findings& findings) {
    std::string html;
    for (size_t verdict = 0; verdict < std::size(kVerdictNames); ++verdict) {
        html += fmt::format(R"(<button class="tag {0}" data-verdict="{0}" aria-pressed="false">{0} {1}</button>)",
                            kVerdictNames[verdict], findings.count(static_cast<Verdict>(verdict)));
    }
    return html;
}

}  // namespace

std::string writeGallery(const Findings& findings) {
    std::string cards;
    for (const Result& result : findings.results) cards += cardHtml(result);
    return fmt::format(kGalleryPage, fmt::arg("style", kGalleryStyle), fmt::arg("script", kGalleryScript),
                       fmt::arg("filters", filtersHtml(findings)), fmt::arg("changes", changesHtml(findings)),
                       fmt::arg("apis", missingApisHtml(findings)), fmt::arg("cards", cards));
}

}  // namespace softkey::host
