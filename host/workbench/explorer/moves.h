#pragma once

// What the explorer can do on a screen, and how likely each thing is to lead on before anything is known of the game.

#include <algorithm>
#include <array>

#include "base/geometry.h"
#include "midp/handset/key.h"

namespace softkey::host {

struct Move {
    enum class Kind {
        Press,
        // Presses a direction `steps` times, to move through a menu.
        Choose,
        // Only goes on confirming, for a screen that takes its time.
        Persist,
        Tap,
        Type,
        // Steers and fires, on a screen that may already be a level.
        Play,
    };

    Kind kind = Kind::Press;
    double promise = 0;
    midp::Key key = midp::Key::Fire;
    int steps = 0;
    // Where a tap may land, in hundredths of the upright picture.
    Rect area;

    bool presses(midp::Key other) const { return kind == Kind::Press && key == other; }
    // It is a way of going on, and not one input whose effect is compared with a baseline.
    bool isLine() const { return kind == Kind::Persist || kind == Kind::Play; }
    bool isDigit() const { return kind == Kind::Press && key < midp::Key::Up; }
};

inline constexpr Move kCentreTap{Move::Kind::Tap, 0.8, {}, 0, {32, 35, 36, 30}};

inline constexpr auto kMoves = [] {
    using enum midp::Key;
    using enum Move::Kind;
    constexpr Move kListed[] = {
        {Type, 30},
        {Persist, 4},
        {Play, 6},
        {Press, 3.5, Soft1},
        {Press, 3, Soft2},
        {Press, 1, Num5},
        {Press, 0.4, Num0},
        {Press, 0.4, Num1},
        {Press, 0.4, Pound},
        {Press, 0.3, Star},
        {Press, 0.15, Num2},
        {Press, 0.15, Num4},
        {Press, 0.15, Num6},
        {Press, 0.15, Num8},
        {Press, 0.1, Num3},
        {Press, 0.1, Num7},
        {Press, 0.1, Num9},
        {Choose, 2.5, Down, 1},
        {Choose, 2, Up, 1},
        {Choose, 1.2, Right, 1},
        {Choose, 1, Down, 2},
        {Choose, 0.9, Left, 1},
        {Choose, 0.5, Down, 3},
        {Choose, 0.4, Down, 4},
        {Choose, 0.3, Right, 3},
        kCentreTap,
        // A grid of levels begins at the upper left.
        {Tap, 0.5, {}, 0, {4, 10, 22, 18}},
        // The labels of the soft keys lie in the bottom corners, and a button to skip may lie in a top one.
        {Tap, 0.7, {}, 0, {0, 93, 16, 7}},
        {Tap, 0.7, {}, 0, {84, 93, 16, 7}},
        {Tap, 0.3, {}, 0, {0, 0, 16, 8}},
        {Tap, 0.3, {}, 0, {84, 0, 16, 8}},
    };
    constexpr int kColumns = 5;
    constexpr int kRows = 10;
    std::array<Move, std::size(kListed) + size_t{kColumns} * kRows> moves{};
    auto* next = std::ranges::copy(kListed, moves.begin()).out;
    for (int row = 0; row < kRows; ++row) {
        for (int column = 0; column < kColumns; ++column) {
            // Most buttons lie down the middle, and the first of them starts the game.
            const double promise = column == kColumns / 2 && row > 1 ? 0.75 - 0.05 * row : 0.15;
            *next++ = {Tap, promise, {}, 0, {column * 100 / kColumns, row * 100 / kRows, 100 / kColumns, 100 / kRows}};
        }
    }
    return moves;
}();

}  // namespace softkey::host
