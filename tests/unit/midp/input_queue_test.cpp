#include "midp/lcdui/input_queue.h"

#include <doctest/doctest.h>

#include "midp/lcdui/frame_timing.h"

namespace softkey::midp {
namespace {

using namespace std::chrono_literals;
using InputType = InputEvent::Type;

std::vector<InputEvent> takeAllInput(InputQueue& queue, Time now) {
    std::vector<InputEvent> events;
    while (const std::optional<InputEvent> event = queue.take(now)) events.push_back(*event);
    return events;
}

TEST_CASE("input comes out in order of time, and not before it") {
    InputQueue queue;
    queue.post(20ms, {InputType::KeyUp, 5});
    queue.post(10ms, {InputType::KeyDown, 5});
    queue.post(10ms, {InputType::KeyDown, 5});
    queue.post(10ms, {InputType::KeyUp, 6});
    CHECK(takeAllInput(queue, 9ms).empty());
    CHECK(queue.nextDue() == 10ms);
    CHECK(takeAllInput(queue, 20ms) == std::vector<InputEvent>{{InputType::KeyDown, 5}, {InputType::KeyUp, 5}});
    CHECK(queue.nextDue() == kNever);
}

TEST_CASE("key states are kept while nothing takes the events") {
    InputQueue queue;
    queue.post(10ms, {InputType::KeyDown, 1});
    queue.post(20ms, {InputType::KeyUp, 1});
    queue.post(30ms, {InputType::KeyDown, 2});
    CHECK(queue.pollKeys(5s) == KeySet(0b110));
    CHECK(queue.pollKeys(5s) == KeySet(0b100));
    CHECK(queue.oldest() == 10ms);
    // Three events, and one repeat for the 46 that were missed.
    CHECK(takeAllInput(queue, 5s).size() == 4);
    CHECK(queue.nextDue() == 5030ms);
}

TEST_CASE("drags that pile up are merged, and a stuck queue is bounded") {
    InputQueue queue;
    queue.post(0ms, {InputType::PointerDrag, 9, 9});
    queue.post(0ms, {InputType::PointerPress, 1, 1});
    for (int x = 2; x <= 50; ++x) queue.post(0ms, {InputType::PointerDrag, x, 1});
    CHECK(takeAllInput(queue, 0ms) ==
          std::vector<InputEvent>{{InputType::PointerPress, 1, 1}, {InputType::PointerDrag, 50, 1}});
    for (size_t count = 0; count < 2 * InputQueue::kMaxWaiting; ++count) queue.post(0ms, {InputType::Character, 'a'});
    CHECK(takeAllInput(queue, 0ms).size() == InputQueue::kMaxWaiting);
}

TEST_CASE("a loop that rests between bursts of repaints is never held") {
    RepaintPacer pacer;
    for (Time frame = 0ms; frame < 1s; frame += 10ms) {
        for (Time now = frame; now < frame + 5ms; now += 1ms) CHECK(pacer.admit(now, now + 16ms) == now);
    }
}

}  // namespace
}  // namespace softkey::midp
