#pragma once

// The small things that cards, rows and the details are drawn from.

#include <imgui.h>

#include <span>
#include <string>
#include <vector>

#include "host/library/listing.h"
#include "host/window/gui.h"

namespace softkey::host {

struct Tag {
    std::string text;
    ImU32 colour;
};

// 3D, Bluetooth and touch, in short for a cover.
std::vector<Tag> featureTags(const Build& build, bool isShort);
// That it may not run or cannot be played, and how many builds and duplicates it has.
std::vector<Tag> noticeTags(const Card& card);
// In a line, as far as they fit. They have a dark ground, so they can lie on a picture.
void drawTags(ImVec2 at, float width, std::span<const Tag> tags, Gui& gui);
float tagHeight();

void drawStar(ImVec2 centre, float radius, ImU32 colour);

// The parts that are not empty, with dots between, leaving out those that would not fit.
std::string joinedToFit(std::initializer_list<std::string> parts, float width, ImFont* font);
// Wraps onto at most so many lines, and gives the height that it took.
float drawWrapped(ImVec2 at, float width, int mostLines, const std::string& text, ImU32 colour, ImFont* font);

// Such as "3 h 12 min".
std::string playTimeText(int64_t seconds);
// Such as "yesterday". Empty if it is not known.
std::string lastPlayedText(int64_t secondsSince1970);

// A button of three lines that tells one build from the others. Says whether it was pressed.
bool buildButton(const OwnedBuild& build, bool isCurrent, Gui& gui);

}  // namespace softkey::host
