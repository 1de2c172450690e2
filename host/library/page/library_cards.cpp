// The part of a LibraryPage that draws the games, as covers or as a list.
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.h"
#include "host/core/titles/languages.h"
#include "host/desktop/widgets.h"
#include "host/library/page/card_parts.h"
#include "host/library/page/library_page.h"

namespace softkey::host {
namespace {

constexpr float kCardGapInEms = 0.9F;
constexpr float kHeadingInEms = 2.1F;

std::string firstLetterOf(const std::string& name) {
    return toUtf8(toUtf16(name).substr(0, 1));
}

}  // namespace

void LibraryPage::measureCards(float width) {
    if (settings_.isList) {
        coverSize_ = {em(2.1F), em(2.8F)};
        measures_ = {1, em(3.3F), em(kHeadingInEms)};
        return;
    }
    const float gap = em(kCardGapInEms);
    const float columns = std::max(1.0F, std::floor((width + gap) / (em(7.4F) + gap)));
    const float side = std::max(em(1), std::floor((width + gap) / columns - gap));
    coverSize_ = {side, std::round(side * 4 / 3)};
    measures_ = {static_cast<int>(columns), coverSize_.y + em(4.9F), em(kHeadingInEms)};
}

void LibraryPage::scrollToSelection() {
    const CardRows::Row& row = rows_.rows()[rows_.rowOfCard(selected_)];
    const float padding = ImGui::GetStyle().WindowPadding.y;
    const float atTop = row.top - (row.heading ? measures_.headingHeight : 0);
    const float atBottom = row.top + measures_.rowHeight + padding - ImGui::GetWindowHeight();
    const float scroll = std::min(std::max(ImGui::GetScrollY(), atBottom), atTop);
    if (scroll == ImGui::GetScrollY()) return;
    ImGui::SetScrollY(scroll);
    owesFrame_ = true;
}

void LibraryPage::drawCards(ImVec2 at, ImVec2 size) {
    const ImGuiStyle& style = ImGui::GetStyle();
    // The scroll bar always has its room, so that the covers keep their size whatever a search finds.
    const float width = size.x - 2 * style.WindowPadding.x - style.ScrollbarSize / 2;
    measureCards(width);
    relist();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {style.WindowPadding.x, em(0.3F)});
    beginPane("cards", at, size, kBackdrop);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    rowsInPage_ = std::max(1, static_cast<int>(size.y / measures_.rowHeight));
    if (!rows_.rows().empty()) {
        if (std::exchange(mustShowSelection_, false)) scrollToSelection();
        const int firstRow = rows_.rowAt(at.y - origin.y);
        const int lastRow = rows_.rowAt(at.y + size.y + measures_.headingHeight - origin.y);
        areCoverOrdersStale_ |= std::exchange(firstShown_, rows_.rows()[firstRow].first) != firstShown_;
        endShown_ = rows_.rows()[lastRow].end;
        for (int number = firstRow; number <= lastRow; ++number) {
            const CardRows::Row row = rows_.rows()[number];
            const ImVec2 corner = offset(origin, 0, row.top);
            if (row.heading)
                drawClipped(offset(corner, 0, -em(1.75F)), width, row.heading, kFaintInk, desktop_.gui.bold());
            for (int index = row.first; index < row.end; ++index) {
                const float left = static_cast<float>(index - row.first) * (coverSize_.x + em(kCardGapInEms));
                if (settings_.isList) drawListRow(index, corner, width);
                if (!settings_.isList) drawGridCard(index, offset(corner, left, 0));
            }
        }
        // The covers and the letters just out of sight are made ready.
        for (const int number : {lastRow + 1, firstRow - 1}) {
            if (number < 0 || number >= std::ssize(rows_.rows())) continue;
            for (int index = rows_.rows()[number].first; index < rows_.rows()[number].end; ++index) {
                coverOf(listing_.cards[index].entry(), coverSize_);
                desktop_.gui.glyphsFor(listing_.cards[index].title->name());
            }
        }
    }
    ImGui::SetCursorScreenPos(offset(origin, 0, rows_.height()));
    drawAdvice();
    ImGui::End();
    ImGui::PopStyleVar();
}

void LibraryPage::drawAdvice() {
    constexpr std::array kEmptyShelves{"There are no games yet.", "A game's star, Ctrl+D or X puts it here.",
                                       "The games that you play appear here.",
                                       "Hide, in a game's menu, puts it here and nowhere else."};
    ImGui::Dummy({0, 0});
    if (query_.isNarrowed()) {
        const char* const back = usesController_ ? "B" : "Esc";
        if (listing_.cards.empty()) paragraph(std::string("No game matches. ") + back + " shows more.", kFaintInk);
    } else if (query_.shelf == Shelf::All && desktop_.preferences.places.empty()) {
        paragraph("Bring your own games", kInk, desktop_.gui.bold());
        paragraph("Drop .jar files or a folder here, or choose “Add games…”. They stay where they are.", kFaintInk);
    } else if (listing_.cards.empty() && !isScanning_) {
        paragraph(kEmptyShelves[static_cast<size_t>(query_.shelf)], kFaintInk);
    }
}

bool LibraryPage::cardButton(int index, ImVec2 at, ImVec2 size) {
    ImGui::SetCursorScreenPos(at);
    ImGui::PushID(index);
    ImGui::InvisibleButton("card", {std::max(1.0F, size.x), size.y});
    ImGui::PopID();
    if (!ImGui::IsItemHovered()) return false;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        select(index);
        // Scrolling now would move another card under the second click of a double one.
        mustShowSelection_ = false;
    }
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) play();
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Right)) openGameMenu();
    return true;
}

const CoverTextures::Cover& LibraryPage::coverOf(const LibraryEntry& entry, ImVec2 size, bool isTight) {
    const auto pixels = [density = desktop_.window.density()](float units) {
        return std::max(1, static_cast<int>(std::lround(units * density)));
    };
    return textures_.get(entry, {pixels(size.x), pixels(size.y), pixels(std::min(em(0.4F), size.x / 10)), isTight});
}

void LibraryPage::drawCover(const Card& card, ImVec2 at, ImVec2 size, bool isTight) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const CoverTextures::Cover& cover = coverOf(card.entry(), size, isTight);
    if (!cover.texture) return list.AddRectFilled(at, offset(at, size.x, size.y), kPanel);
    const float density = desktop_.window.density();
    const ImVec2 shown{static_cast<float>(cover.width) / density, static_cast<float>(cover.height) / density};
    const ImVec2 corner = offset(at, std::round((size.x - shown.x) / 2), std::round((size.y - shown.y) / 2));
    list.AddImage(textureId(cover.texture), corner, offset(corner, shown.x, shown.y));
    if (!cover.isPlain) return;
    const std::string letter = firstLetterOf(card.title->name());
    ImGui::PushFont(desktop_.gui.heading());
    const ImVec2 extent = ImGui::CalcTextSize(letter.c_str());
    list.AddText(offset(at, (size.x - extent.x) / 2, (size.y - extent.y) / 2), kInk, letter.c_str());
    ImGui::PopFont();
}

void LibraryPage::drawGridCard(int index, ImVec2 at) {
    const Card card = listing_.cards[index];
    const Build& build = card.entry().build;
    Gui& gui = desktop_.gui;
    const ImVec2 size = coverSize_;
    const bool isHovered = cardButton(index, at, offset(size, 0, em(3.6F)));
    drawCover(card, at, size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (const float ring = em(0.2F); isHovered || index == selected_) {
        list.AddRect(offset(at, -ring, -ring), offset(at, size.x + ring, size.y + ring),
                     index == selected_ ? kAccent : kHovered, em(0.55F), 0, ring);
    }

    const float inset = em(0.3F);
    ImVec2 tagAt = offset(at, inset, inset);
    for (const Tag& tag : noticeTags(card)) {
        drawTags(tagAt, size.x, {&tag, 1}, gui);
        tagAt.y += tagHeight() + em(0.2F);
    }
    drawTags(offset(at, inset, size.y - inset - tagHeight()), size.x - inset, featureTags(build, true), gui);
    if (card.title->isFavourite) {
        const ImVec2 centre = offset(at, size.x - em(1), em(1));
        list.AddCircleFilled(centre, em(0.75F), IM_COL32(10, 11, 15, 225));
        drawStar(centre, em(0.55F), kAccent);
    }

    // A long name gets smaller letters and the line under it, so that it is seldom cut short.
    const std::string name = gui.glyphsFor(card.title->name());
    const bool isLong = ImGui::CalcTextSize(name.c_str(), nullptr, false, size.x).y > em(2.5F);
    const ImU32 ink = index == selected_ ? kAccent : card.entry().problem.empty() ? kInk : kFaintInk;
    const ImVec2 text = offset(at, 0, size.y + em(0.55F));
    const float height = drawWrapped(text, size.x, isLong ? 4 : 2, name, ink, isLong ? gui.small() : nullptr);
    if (height > em(2.5F) || !card.entry().problem.empty()) return;
    const std::string facts =
        card.title->hasNamesake
            ? card.entry().fileName()
            : joinedToFit({toString(build.screen), languageNames(build.languages), build.maker}, size.x, gui.small());
    drawClipped(offset(text, 0, height + em(0.1F)), size.x, gui.glyphsFor(facts), kFaintInk, gui.small());
}

void LibraryPage::drawListRow(int index, ImVec2 at, float width) {
    const Card card = listing_.cards[index];
    const Build& build = card.entry().build;
    Gui& gui = desktop_.gui;
    const ImVec2 size{width, measures_.rowHeight};
    const bool isHovered = cardButton(index, at, size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (isHovered || index == selected_)
        list.AddRectFilled(at, offset(at, size.x, size.y), index == selected_ ? kRaised : kPanel);
    if (index == selected_) list.AddRectFilled(at, offset(at, em(0.2F), size.y), kAccent);
    drawCover(card, offset(at, em(0.5F), em(0.25F)), coverSize_);
    if (card.title->isFavourite) drawStar(offset(at, width - em(1), size.y / 2), em(0.55F), kAccent);

    const float left = em(3.3F);
    const float played = width >= em(30) ? em(6) : 0;
    const float tags = width >= em(38) ? em(11) : 0;
    const float room = width - left - tags - played - em(2.5F);
    const ImU32 ink = index == selected_ ? kAccent : card.entry().problem.empty() ? kInk : kFaintInk;
    drawClipped(offset(at, left, em(0.55F)), room, gui.glyphsFor(card.title->name()), ink);
    const std::string facts =
        card.entry().problem.empty()
            ? joinedToFit({buildSummary(build), card.title->hasNamesake ? card.entry().fileName() : build.vendor}, room,
                          gui.small())
            : card.entry().problem;
    drawClipped(offset(at, left, em(1.85F)), room, gui.glyphsFor(facts), kFaintInk, gui.small());

    const ImVec2 tagsAt = offset(at, left + room + em(0.5F), em(0.45F));
    const std::vector<Tag> features = featureTags(build, false);
    const std::vector<Tag> notices = noticeTags(card);
    drawTags(offset(tagsAt, 0, notices.empty() ? em(0.65F) : 0), tags, features, gui);
    drawTags(offset(tagsAt, 0, em(features.empty() ? 0.65F : 1.3F)), tags, notices, gui);
    if (played == 0 || card.title->secondsPlayed == 0) return;
    const ImVec2 playedAt = offset(tagsAt, tags + em(0.3F), em(0.2F));
    drawClipped(playedAt, played, playTimeText(card.title->secondsPlayed), kInk, gui.small());
    drawClipped(offset(playedAt, 0, em(1.2F)), played, lastPlayedText(card.title->lastPlayed), kFaintInk, gui.small());
}

}  // namespace softkey::host
