#include "host/libretro/keypad.h"

#include <algorithm>

#include "midp/graphics/shapes.h"

namespace softkey::libretro {
namespace {

using midp::Key;

struct KeypadCell {
    std::optional<Key> key;
    std::u16string_view label;
};

constexpr KeypadCell kCells[kKeypadCells] = {
    {Key::Soft1, u"◤"},
    {Key::Up, u"▲"},
    {Key::Soft2, u"◥"},  //
    {Key::Left, u"◀"},
    {Key::Fire, u"●"},
    {Key::Right, u"▶"},  //
    {},
    {Key::Down, u"▼"},
    {Key::Clear, u"C"},  //
    {Key::Num1, u"1"},
    {Key::Num2, u"2"},
    {Key::Num3, u"3"},  //
    {Key::Num4, u"4"},
    {Key::Num5, u"5"},
    {Key::Num6, u"6"},  //
    {Key::Num7, u"7"},
    {Key::Num8, u"8"},
    {Key::Num9, u"9"},  //
    {Key::Star, u"*"},
    {Key::Num0, u"0"},
    {Key::Pound, u"#"},
};

Rect boxOfCell(const Rect& keypad, int cell) {
    const Coordinate side = keypad.width / kKeypadColumns;
    const Coordinate top = keypad.y + (keypad.height - side * kKeypadRows) / 2;
    return {keypad.x + cell % kKeypadColumns * side, top + cell / kKeypadColumns * side, side, side};
}

}  // namespace

Point keypadSize(Coordinate screenHeight) {
    constexpr Coordinate kSmallestKey = 16;
    constexpr Coordinate kLargestKey = 96;
    const Coordinate side = std::clamp(screenHeight / kKeypadRows, kSmallestKey, kLargestKey);
    return {side * kKeypadColumns, std::max(screenHeight, side * kKeypadRows)};
}

std::optional<Key> keyInCell(int cell) {
    return kCells[cell].key;
}

std::optional<Key> keyAt(const Rect& keypad, Point point) {
    for (int cell = 0; cell < kKeypadCells; ++cell) {
        if (boxOfCell(keypad, cell).contains(point)) return keyInCell(cell);
    }
    return std::nullopt;
}

int cellAfter(int cell, Point direction) {
    const Coordinate column = (cell % kKeypadColumns + direction.x + kKeypadColumns) % kKeypadColumns;
    const Coordinate row = (cell / kKeypadColumns + direction.y + kKeypadRows) % kKeypadRows;
    const int next = static_cast<int>(row * kKeypadColumns + column);
    return keyInCell(next) || next == cell ? next : cellAfter(next, direction);
}

void drawLabel(midp::Painter& painter, midp::Fonts& fonts, const Rect& box, std::u16string_view text, int height,
               Pixel colour) {
    const midp::FontStyle style{.bold = true, .height = static_cast<uint8_t>(height)};
    const Point margin{(box.width - fonts.width(style, text)) / 2, (box.height - height) / 2};
    fonts.draw(painter, style, text, box.origin() + margin, colour);
}

void drawKeypad(midp::Painter& painter, midp::Fonts& fonts, const Rect& keypad, const host::Phone& phone,
                std::optional<int> cursor) {
    constexpr Pixel kPanel = 0xFF16181D;
    constexpr Pixel kKey = 0xFF343944;
    constexpr Pixel kInk = 0xFFECEEF2;
    constexpr Pixel kAccent = 0xFFFFB43C;
    painter.fillRect(keypad, kPanel);
    for (int cell = 0; cell < kKeypadCells; ++cell) {
        const auto& [key, label] = kCells[cell];
        if (!key) continue;
        const Rect box = boxOfCell(keypad, cell);
        const Coordinate gap = box.width / 24 + 1;
        const Rect cap{box.x + gap, box.y + gap, box.width - 2 * gap, box.height - 2 * gap};
        const Point corners{box.width / 3, box.width / 3};
        const bool isDown = phone.isKeyDown(*key);
        if (cell == cursor) midp::fillRoundRect(painter, box, corners, kAccent);
        midp::fillRoundRect(painter, cap, corners, isDown ? kAccent : kKey);
        drawLabel(painter, fonts, cap, label, static_cast<int>(box.height / 2 + 4), isDown ? kPanel : kInk);
    }
}

}  // namespace softkey::libretro
