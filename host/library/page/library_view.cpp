#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.h"
#include "host/desktop/widgets.h"
#include "host/library/page/library_page.h"

namespace softkey::host {
namespace {

constexpr ImU32 k3dColour = IM_COL32(130, 220, 160, 255);
constexpr ImU32 kBluetoothColour = IM_COL32(125, 180, 255, 255);

void drawBadges(const LibraryEntry& entry, ImVec2 at, ImFont* font) {
    const auto add = [&](bool applies, const char* text, ImU32 colour) {
        if (applies) at.x += drawBadge(at, text, colour, font) + em(0.3F);
    };
    add(entry.is3d, "3D", k3dColour);
    add(entry.hasBluetooth, "Bluetooth", kBluetoothColour);
    add(entry.lacksApi && !(entry.is3d && entry.hasBluetooth), entry.hasBluetooth ? "API?" : "May not run", kAlarm);
    add(!entry.problem.empty(), "Unplayable", kAlarm);
}

std::string firstLetterOf(const std::string& name) {
    return toUtf8(toUtf16(name).substr(0, 1));
}

std::unique_ptr<Dialog> skippedDialog(const std::set<std::string>& lines) {
    constexpr int kMostShown = 200;
    std::string details;
    int shown = 0;
    for (const std::string& line : lines) {
        if (shown++ < kMostShown) details += line + "\n";
    }
    if (shown > kMostShown) details += fmt::format("and {} more", shown - kMostShown);
    return messageDialog("Skipped files", "These might have held games, but gave none.", details);
}

}  // namespace

void LibraryPage::draw() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float header = em(3.5F);
    const float footer = em(1.9F);
    const float details = display.x > em(44) ? em(19) : 0;
    const float middle = display.y - header - footer;
    drawHeader({display.x, header});
    drawGrid({0, header}, {display.x - details, middle});
    if (details > 0) drawDetails({display.x - details, header}, {details, middle});
    drawFooter({0, display.y - footer}, {display.x, footer});
    std::erase_if(icons_, [](const auto& icon) { return icon.second.lastFrame != ImGui::GetFrameCount(); });
}

void LibraryPage::drawHeader(ImVec2 size) {
    beginPane("header", {0, 0}, size, kPanel, ImGuiWindowFlags_NoScrollbar);
    drawClipped({em(1), em(1)}, em(8), "Softkey", kAccent, desktop_.gui.heading());
    const float buttons = em(20.5F);
    ImGui::SetCursorPos({em(8), em(0.88F)});
    ImGui::SetNextItemWidth(std::clamp(size.x - buttons - em(9), em(4), em(24)));
    desktop_.gui.glyphsFor(query_);
    textField("##search", query_, "Type to search");
    ImGui::SameLine(std::max(em(12.5F), size.x - buttons));
    if (desktop_.preferences.places.empty() ? primaryButton("Add games…", em(7.5F))
                                            : ImGui::Button("Add games…", {em(7.5F), 0}))
        askForGames();
    ImGui::SameLine();
    if (ImGui::Button("Folders", {em(5.3F), 0})) desktop_.open(placesDialog());
    ImGui::SameLine();
    if (ImGui::Button("Controls", {em(5.8F), 0})) desktop_.open(controlsDialog());
    ImGui::End();
}

void LibraryPage::drawGrid(ImVec2 at, ImVec2 size) {
    beginPane("grid", at, size, kBackdrop);
    const int columns = std::max(1, static_cast<int>((size.x - em(2.5F)) / em(16)));
    if (std::exchange(columns_, columns) != columns) arrange();
    const int count = static_cast<int>(cards_.size());
    if (recentCount_) drawSection("Recently played", 0, recentCount_);
    const bool hasOwnGames = !desktop_.preferences.places.empty();
    if (count > recentCount_)
        drawSection(!query_.empty() ? "Matches" : hasOwnGames ? "All games" : "Samples", recentCount_, count);
    mustShowSelection_ = false;
    if (!query_.empty() && !count) paragraph("No game matches. Esc clears the search.", kFaintInk);
    if (!hasOwnGames && query_.empty()) {
        ImGui::Dummy({0, em(1)});
        paragraph("Bring your own games", kInk, desktop_.gui.heading());
        paragraph("Drop .jar files or a whole folder on this window, or choose “Add games…”. They stay where they are.",
                  kFaintInk);
    }
    ImGui::End();
}

void LibraryPage::drawSection(const std::string& heading, int first, int end) {
    paragraph(heading, kFaintInk, desktop_.gui.bold());
    const float gap = em(0.5F);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const ImVec2 pitch{std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns_)), em(5.2F)};
    const float top = ImGui::GetWindowPos().y;
    const float bottom = top + ImGui::GetWindowHeight();
    const auto cornerOf = [&](int index) {
        const int row = (index - first) / columns_;
        return offset(origin, static_cast<float>((index - first) % columns_) * pitch.x,
                      static_cast<float>(row) * pitch.y);
    };
    if (mustShowSelection_ && selected_ >= first && selected_ < end) {
        const float y = cornerOf(selected_).y;
        ImGui::SetScrollY(ImGui::GetScrollY() + std::min(0.0F, y - em(2.3F) - top) +
                          std::max(0.0F, y + pitch.y - bottom));
    }
    const int firstShown = first + std::max(0, static_cast<int>((top - origin.y) / pitch.y)) * columns_;
    for (int index = firstShown; index < end && cornerOf(index).y < bottom; ++index)
        drawCard(index, cornerOf(index), offset(pitch, -gap, -gap));
    ImGui::SetCursorScreenPos(origin);
    ImGui::Dummy({1, cornerOf(end - 1).y + pitch.y - origin.y});
}

void LibraryPage::drawCard(int index, ImVec2 at, ImVec2 size) {
    const LibraryEntry& entry = *cards_[index];
    ImGui::SetCursorScreenPos(at);
    ImGui::PushID(index);
    ImGui::InvisibleButton("card", {std::max(1.0F, size.x), size.y});
    ImGui::PopID();
    const bool isHovered = ImGui::IsItemHovered();
    if (isHovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)))
        select(index);
    if (isHovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) play();
    if (isHovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) openGameMenu();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, offset(at, size.x, size.y), isHovered || index == selected_ ? kRaised : kPanel, em(0.5F));
    if (index == selected_) list.AddRect(at, offset(at, size.x, size.y), kAccent, em(0.5F), 0, em(0.12F));
    drawIcon(entry, offset(at, em(0.75F), std::floor((size.y - em(3)) / 2)), em(3));
    const bool hasBadges = entry.is3d || entry.hasBluetooth || entry.lacksApi || !entry.problem.empty();
    const ImVec2 text = offset(at, em(4.5F), hasBadges ? em(0.55F) : em(1.25F));
    const float width = size.x - em(5);
    Gui& gui = desktop_.gui;
    drawClipped(text, width, gui.glyphsFor(entry.name), entry.problem.empty() ? kInk : kFaintInk, gui.bold());
    drawClipped(offset(text, 0, em(1.25F)), width, gui.glyphsFor(entry.vendor), kFaintInk, gui.small());
    drawBadges(entry, offset(text, 0, em(2.5F)), gui.small());
}

void LibraryPage::drawIcon(const LibraryEntry& entry, ImVec2 at, float side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (entry.icon.pixels.empty()) {
        const float hue = static_cast<float>(std::hash<std::string>()(entry.name) % 360) / 360;
        list.AddRectFilled(at, offset(at, side, side), ImColor::HSV(hue, entry.problem.empty() ? 0.45F : 0, 0.5F),
                           side / 5);
        const std::string letter = firstLetterOf(entry.name);
        ImGui::PushFont(desktop_.gui.heading());
        const ImVec2 size = ImGui::CalcTextSize(letter.c_str());
        list.AddText(offset(at, (side - size.x) / 2, (side - size.y) / 2), kInk, letter.c_str());
        ImGui::PopFont();
        return;
    }
    Icon& icon = icons_[entry.path];
    // Enlarged with hard edges first, so that it stays crisp at any size.
    const int longest = std::max(entry.icon.width, entry.icon.height);
    if (!icon.texture) {
        icon.texture =
            desktop_.window.makeTexture(magnified(entry.icon, std::max(1, LibraryEntry::kLargestIcon / longest)));
        SDL_SetTextureScaleMode(icon.texture.get(), SDL_ScaleModeLinear);
    }
    icon.lastFrame = ImGui::GetFrameCount();
    const float zoom = side / static_cast<float>(longest);
    const ImVec2 size{static_cast<float>(entry.icon.width) * zoom, static_cast<float>(entry.icon.height) * zoom};
    const ImVec2 corner = offset(at, (side - size.x) / 2, (side - size.y) / 2);
    list.AddImage(textureId(icon.texture), corner, offset(corner, size.x, size.y));
}

void LibraryPage::drawPlayButtons(const LibraryEntry& entry) {
    const float width = ImGui::GetContentRegionAvail().x;
    const size_t midlets = described_->suite.midlets.size();
    const std::optional<StateSlots> slots = selectedSlots();
    if (slots && slots->isFilled(kContinueSlot)) {
        const ImVec2 room{em(6), em(6)};
        if (!leftOff_) leftOff_.emplace(desktop_.window, slots->path(kContinueSlot), room);
        leftOff_->drawPicture(ImGui::GetCursorScreenPos());
        ImGui::Dummy(room);
        ImGui::SameLine();
        paragraph(desktop_.gui.glyphsFor(std::string(kContinueSlot.label) + '\n' + leftOff_->caption()),
                  leftOff_->isReadable() ? kFaintInk : kAlarm, desktop_.gui.small());
        const float half = (width - ImGui::GetStyle().ItemSpacing.x) / 2;
        if (primaryButton("Continue", half)) continueGame();
        ImGui::SameLine();
        if (ImGui::Button("Start again", {half, 0})) start(1);
    } else if (primaryButton(midlets > 1 ? fmt::format("Play one of {}…", midlets) : "Play", width)) {
        start(1);
    }
    if (entry.hasBluetooth && ImGui::Button("Play on two phones", {width, 0})) start(2);
    if (ImGui::Button("Settings and saves…", {width, 0})) openSettings();
    if (ImGui::Button("States…", {width, 0})) openStates();
}

void LibraryPage::drawDetails(ImVec2 at, ImVec2 size) {
    beginPane("details", at, size, kPanel);
    const Library::Entry entry = selected();
    if (!entry) return ImGui::End();
    describeSelected();
    Gui& gui = desktop_.gui;
    const auto note = [&gui](const std::string& text, ImU32 colour) {
        if (!text.empty()) paragraph(gui.glyphsFor(excerpt(text, 600)), colour, gui.small());
    };
    drawIcon(*entry, ImGui::GetCursorScreenPos(), em(5));
    ImGui::Dummy({0, em(5.3F)});
    paragraph(entry->name, kInk, gui.heading());
    if (described_) {
        const midp::Suite& suite = described_->suite;
        paragraph(printable(fmt::format("{:.80}  {:.20}", entry->vendor, suite.attribute("MIDlet-Version"))),
                  kFaintInk);
        ImGui::Spacing();
        drawPlayButtons(*entry);
        ImGui::Spacing();
        note(suite.attribute("MIDlet-Description"), kInk);
        for (const std::string& line : described_->explainMissingApis()) note("It may not run: " + line + ".", kAlarm);
        note("Guessed handset: " + described_->explainHandset({}) + ".", kFaintInk);
    }
    note(entry->problem.empty() ? entry->path : entry->problem, entry->problem.empty() ? kFaintInk : kAlarm);
    ImGui::End();
}

void LibraryPage::drawFooter(ImVec2 at, ImVec2 size) {
    beginPane("footer", at, size, kPanel, ImGuiWindowFlags_NoScrollbar);
    const bool hasController = !desktop_.controllers.nameIn(0).empty();
    const std::set<std::string>& skipped = library_.skipped();
    const std::string text =
        fmt::format("{} game{}{}{}  ·  {}", library_.size(), library_.size() == 1 ? "" : "s",
                    skipped.empty() ? "" : fmt::format(", {} skipped (click to see why)", skipped.size()),
                    library_.isScanning() ? ", still looking…" : "",
                    hasController ? "A plays  ·  Start opens the menu  ·  LB and RB turn the page"
                                  : "Enter or a double click plays  ·  Drop files or folders here to add them");
    drawClipped(offset(at, em(1), em(0.5F)), size.x - em(2), text, kFaintInk, desktop_.gui.small());
    if (!skipped.empty() && ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        desktop_.open(skippedDialog(skipped));
    }
    ImGui::End();
}

}  // namespace softkey::host
