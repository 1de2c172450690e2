// The part of a LibraryPage that draws the selected game at the right.
#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/os/file_status.h"
#include "base/text.h"
#include "host/core/titles/languages.h"
#include "host/desktop/widgets.h"
#include "host/library/page/card_parts.h"
#include "host/library/page/library_page.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

void drawNote(const std::string& text, ImU32 colour, Gui& gui) {
    if (!text.empty()) paragraph(gui.glyphsFor(text), colour, gui.small());
}

void drawFact(const char* label, const std::string& value, Gui& gui) {
    if (value.empty()) return;
    drawNote(label, kFaintInk, gui);
    ImGui::SameLine(em(6));
    drawNote(value, kInk, gui);
}

void drawFacts(const Card& card, Gui& gui) {
    const Build& build = card.entry().build;
    std::string languages;
    for (const std::string& code : build.languages) languages += (languages.empty() ? "" : ", ") + languageName(code);
    const int64_t seconds = card.title->secondsPlayed;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.3F)});
    drawFact("Played", seconds > 0 ? playTimeText(seconds) : "", gui);
    drawFact("Last time", lastPlayedText(card.title->lastPlayed), gui);
    drawFact("Screen", toString(build.screen), gui);
    drawFact("Made for", build.maker, gui);
    drawFact("Language", languages, gui);
    drawFact("Version", build.version, gui);
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
}

bool starButton(bool isFavourite, float width) {
    const bool isPressed = ImGui::Button("##favourite", {width, 0});
    if (ImGui::IsItemHovered()) ImGui::SetTooltip(isFavourite ? "Remove from favourites" : "Add to favourites");
    drawStar(offset(ImGui::GetItemRectMin(), width / 2, ImGui::GetItemRectSize().y / 2 + em(0.05F)), em(0.6F),
             isFavourite ? kAccent : kFaintInk);
    return isPressed;
}

}  // namespace

void LibraryPage::drawDetails(ImVec2 at, ImVec2 size) {
    constexpr size_t kLongestPath = 600;
    beginPane("details", at, size, kPanel);
    if (!selected()) return ImGui::End();
    const Card card = *selected();
    Gui& gui = desktop_.gui;
    drawSummary(card);
    drawPlayButtons(card);
    drawNote(explainHealth(card), kAlarm, gui);
    if (card.entry().problem.empty()) drawFacts(card, gui);
    if (card.title->builds.size() > 1) drawBuilds(card);
    drawNote(card.entry().description, kInk, gui);
    if (!card.entry().handset.empty()) drawNote("Guessed handset: " + card.entry().handset + ".", kFaintInk, gui);
    drawNote(
        card.title->isSample ? "It came with Softkey." : excerpt(midp::readableText(card.entry().path), kLongestPath),
        kFaintInk, gui);
    ImGui::End();
}

void LibraryPage::drawSummary(const Card& card) {
    Gui& gui = desktop_.gui;
    const float width = ImGui::GetContentRegionAvail().x;
    // Builds and a state need room more than the picture does.
    const bool isCrowded = card.title->builds.size() > 1 || GameLauncher::canContinue(card.entry());
    const float height = std::min(em(isCrowded ? 9 : 15), std::floor(ImGui::GetWindowHeight() / 2.5F));
    drawCover(card, ImGui::GetCursorScreenPos(), {width, height}, true);
    ImGui::Dummy({0, height + em(0.2F)});
    paragraph(gui.glyphsFor(card.title->name()), kInk, gui.heading());
    if (!card.entry().build.vendor.empty()) paragraph(gui.glyphsFor(card.entry().build.vendor), kFaintInk);
    if (const std::vector<Tag> tags = featureTags(card.entry().build, false); !tags.empty()) {
        drawTags(ImGui::GetCursorScreenPos(), width, tags, gui);
        ImGui::Dummy({0, tagHeight()});
    }
    ImGui::Spacing();
}

void LibraryPage::drawLeftOff(const LibraryEntry& entry) {
    const ImVec2 room{em(3.4F), em(3.4F)};
    const std::string path = GameLauncher::continuePath(entry);
    if (const std::string key = path + fileStamp(path); std::exchange(leftOffKey_, key) != key) {
        leftOff_.reset();
        const int height = static_cast<int>(room.y * desktop_.window.density());
        desktop_.afterReading("The state could not be read", [this, key, path, height] {
            return [this, key, preview = std::make_shared<StatePreview>(path, height)]() mutable {
                if (key == leftOffKey_) leftOff_ = std::move(preview);
            };
        });
    }
    Gui& gui = desktop_.gui;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float left = room.x + em(0.5F);
    const float width = ImGui::GetContentRegionAvail().x - left;
    ImGui::Dummy(room);
    drawClipped(offset(at, left, em(0.3F)), width, "Where you left off", kInk, gui.small());
    if (!leftOff_) return;
    leftOff_->drawPicture(desktop_.window, at, room);
    drawWrapped(offset(at, left, em(1.4F)), width, 2, gui.glyphsFor(leftOff_->caption()),
                leftOff_->isReadable() ? kFaintInk : kAlarm, gui.small());
}

void LibraryPage::drawPlayButtons(const Card& card) {
    const EntryPointer entry = card.build->entry;
    const std::string& name = card.title->name();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = ImGui::GetContentRegionAvail().x;
    const float half = (width - gap) / 2;
    if (GameLauncher::canContinue(*entry)) {
        drawLeftOff(*entry);
        if (primaryButton("Continue", half)) launcher_.continueGame(entry);
        ImGui::SameLine();
        if (ImGui::Button("Start again", {half, 0})) launcher_.start(entry, name);
    } else if (const size_t midlets = entry->midletNames.size(); midlets > 0) {
        if (primaryButton(midlets > 1 ? fmt::format("Play one of {}…", midlets) : "Play", width))
            launcher_.start(entry, name);
    }
    if (entry->build.hasBluetooth && ImGui::Button("Play on two phones", {width, 0})) launcher_.start(entry, name, 2);
    const float star = em(2.4F);
    if (starButton(card.title->isFavourite, star)) toggleFavourite();
    ImGui::SameLine();
    if (entry->problem.empty()) {
        if (ImGui::Button("Settings…", {half - (star + gap) / 2, 0})) openSettings();
        ImGui::SameLine();
    }
    if (ImGui::Button("More…", {ImGui::GetContentRegionAvail().x, 0})) openGameMenu();
    ImGui::Spacing();
}

void LibraryPage::drawBuilds(const Card& card) {
    constexpr size_t kMostShown = 3;
    const std::vector<OwnedBuild>& builds = card.title->builds;
    for (const OwnedBuild& build : std::span(builds).first(std::min(builds.size(), kMostShown))) {
        if (buildButton(build, &build == card.build, desktop_.gui)) chooseBuild(build.entry->path);
    }
    if (builds.size() > kMostShown &&
        ImGui::Button(fmt::format("All {} files…", builds.size()).c_str(), {ImGui::GetContentRegionAvail().x, 0}))
        openBuilds();
}

std::string LibraryPage::explainHealth(const Card& card) const {
    const LibraryEntry& entry = card.entry();
    if (card.build->health == Health::Unplayable) return fmt::format("It cannot be played: {}.", entry.problem);
    if (card.build->health != Health::Doubtful) return {};
    if (collection_.marksOf(entry).lastRun == Marks::LastRun::Failed) return "It failed when you last played it.";
    if (entry.coverRun && entry.coverRun->outcome == CoverRun::Outcome::Fails)
        return fmt::format("When Softkey tried it, {}.", entry.coverRun->reason);
    return fmt::format("It may not run: {}.", entry.missingApi);
}

}  // namespace softkey::host
