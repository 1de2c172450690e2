#include <doctest/doctest.h>

#include <stdexcept>

#include "base/byte_reader.h"

namespace softkey {
namespace {

TEST_CASE("a byte reader reads numbers in either order") {
    const Bytes bytes{0xFF, 0xFE, 0x3F, 0x80, 0x00, 0x00, 0x01, 0x02, 0x03};
    BigEndianReader<std::range_error> big(bytes);
    CHECK(big.s16() == -2);
    CHECK(big.f32() == 1.0F);
    CHECK(big.position() == 6);
    CHECK(big.number(3) == 0x010203);
    CHECK(big.atEnd());

    LittleEndianReader<std::range_error> little(bytes);
    CHECK(little.s8() == -1);
    CHECK(little.u64() == 0x0302010000803FFE);
    CHECK_FALSE(little.overran());
}

TEST_CASE("a strict reader throws at the end, and takes nothing") {
    const Bytes bytes{1, 2, 3};
    LittleEndianReader<std::range_error> in(bytes);
    CHECK_THROWS_WITH_AS(in.u32(), "it is truncated", std::range_error);
    CHECK_THROWS_AS(in.take(UINT64_MAX), std::range_error);
    CHECK(in.remaining() == 3);
    CHECK_THROWS_AS(BigEndianReader<std::range_error>(bytes, 9).u8(), std::range_error);
}

TEST_CASE("a lenient reader counts missing bytes as zeros") {
    const Bytes bytes{1, 2, 3};
    LenientBigEndianReader in(bytes);
    CHECK(in.u32() == 0x01020300);
    CHECK(in.overran());
    CHECK(in.take(5).empty());
    CHECK(littleEndianAt(bytes, 1, 4) == 0x0302);
    CHECK(bigEndianAt(bytes, SIZE_MAX, 2) == 0);
}

TEST_CASE("a bit reader crosses bytes") {
    const Bytes bytes{0b1011'0011, 0b0100'0000};
    BitReader in(bytes);
    CHECK(in.bits(3) == 0b101);
    CHECK(in.bits(7) == 0b1001101);
    in.skipToByte();
    CHECK_FALSE(in.overran());
    CHECK(in.bits(1) == 0);
    CHECK(in.overran());
}

}  // namespace
}  // namespace softkey
