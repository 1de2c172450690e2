#include <doctest/doctest.h>

#include "host/netplay/invitation.h"
#include "host/netplay/ledger.h"
#include "jsr82/stack/wire.h"

namespace softkey::host::netplay::tests {
namespace {

using namespace std::chrono_literals;

TEST_CASE("messages have the bytes that docs/reference/protocols.md gives") {
    const Bytes move{7, 0, 0, 0, 1, 2, 0, 0, 0, 1, 0x90, 2, 16, 0, 3, 0xFF, 0xFE, 0, 0, 0, 0};
    CHECK(encode(Move{1, 2, 2s, Input::ofPointer(Input::Kind::PointerDown, 3, -2)}) == move);
    CHECK(std::get<Move>(decode(move)).input == Input::ofPointer(Input::Kind::PointerDown, 3, -2));
    CHECK(encode(Tick{5ms, 1s}) == Bytes{9, 0, 0, 0, 0, 1, 0, 0, 0, 0, 200});
    CHECK(encode(Farewell{Farewell::Cause::Full, "x"}) == Bytes{3, 3, 0, 0, 0, 1, 'x'});
    CHECK(encode(OutOfStep{}) == Bytes{11});

    Bytes badKey = move;
    badKey[12] = 20;
    for (const Bytes& bad :
         {Bytes{}, Bytes{0}, Bytes{12}, Bytes{11, 0}, Bytes{9, 0}, Bytes{2, 255, 255, 255, 255}, badKey})
        CHECK_THROWS_AS(decode(bad), bluetooth::Malformed);
}

TEST_CASE("a conditional promise lapses just after a move that it did not allow for") {
    Ledger ledger;
    ledger.open(1, 0s);
    ledger.noteTold(1, 100ms);
    CHECK(ledger.notePromise(1, {.until = 500ms, .isConditional = true}));
    CHECK(ledger.leastPromise() == 105ms);
    CHECK(ledger.notePromise(1, {.until = 300ms, .isConditional = true, .movesSeen = 1}));
    CHECK(ledger.leastPromise() == 300ms);
    CHECK(ledger.notePromise(1, {.until = 400ms, .movesSeen = 1}));
    ledger.noteTold(1, 310ms);
    CHECK(ledger.leastPromise() == 400ms);
}

TEST_CASE("an invitation is read from what people paste") {
    const Invitation usual{false, "192.168.1.5:8282", "7KQ2M-X94TB"};
    for (const char* text : {"192.168.1.5:8282/7KQ2M-X94TB", " 192.168.1.5:8282 7KQ2M-X94TB\r\n",
                             "join me: \"192.168.1.5:8282/7KQ2M-X94TB\".", "http://192.168.1.5:8282/7KQ2M-X94TB/",
                             "[18:02] Ada: 192.168.1.5:8282/7KQ2M-X94TB", "18:02 Ada 192.168.1.5:8282/7KQ2M-X94TB",
                             "\uFEFF192.168.1.5:8282\u00A0/ 7KQ2M\u2013X94TB"}) {
        CAPTURE(text);
        CHECK(parseInvitation(text) == usual);
    }
    for (const Invitation& each : {usual, Invitation{true, "[::1]:1", "a"}, Invitation{true, "", "7KQ2M-X94TB"},
                                   Invitation{false, "my-pc.example.org:80", "CODE"}}) {
        CHECK(parseInvitation(each.text()) == each);
    }
    CHECK(parseInvitation("7KQ2M-X94TB") == Invitation{true, "", "7KQ2M-X94TB"});
    for (const char* text : {"", "192.168.1.5:8282", "192.168.1.5/7KQ2M-X94TB"}) CHECK(!parseInvitation(text));
}

}  // namespace
}  // namespace softkey::host::netplay::tests
