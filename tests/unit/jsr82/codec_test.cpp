// Expected bytes are written out from the Bluetooth Core (volume 3, part B) and IrOBEX 1.2.

#include <doctest/doctest.h>

#include "jsr82/bluez/record_xml.h"
#include "jsr82/stack/obex.h"
#include "tests/unit/jsr82/hex_bytes.h"

namespace softkey::bluetooth {

TEST_CASE("SDP: elements have their shortest encoding") {
    using Type = DataElement::Type;
    CHECK(encode(DataElement{}) == hexBytes("00"));
    CHECK(encode(DataElement::number(Type::Signed2, 0x1234)) == hexBytes("11 1234"));
    CHECK(encode({Type::Text, bytesOf("Hat")}) == hexBytes("25 03 486174"));
    CHECK(encode(DataElement::uuid(shortUuid(0x1101))) == hexBytes("19 1101"));
    CHECK(encode(DataElement::uuid(shortUuid(0x10000))) == hexBytes("1A 00010000"));
    CHECK(hexOf(encode({Type::Url, Bytes(256)})).starts_with("460100"));
    CHECK(hexOf(encode({Type::Text, Bytes(65536)})).starts_with("2700010000"));
}

TEST_CASE("SDP: longer encodings mean the same") {
    CHECK(decodeElement(hexBytes("37 00000011 1C 0000110100001000800000805F9B34FB")) ==
          decodeElement(hexBytes("35 03 19 1101")));
}

TEST_CASE("SDP: malformed elements are refused") {
    for (const char* bad : {"", "09 12", "01 0000", "18 00", "1B 0000000000000000", "29 0000", "20 41", "0D 00",
                            "48 00", "35 03 09 12", "35 02 09 12 34", "27 FFFFFFFF", "00 00"}) {
        CAPTURE(std::string(bad));
        CHECK_THROWS_AS(decodeElement(hexBytes(bad)), Malformed);
    }
    DataElement nested;
    for (int depth = 0; depth < DataElement::kMaxDepth; ++depth) nested = DataElement::sequence({nested});
    CHECK(decodeElement(encode(nested)) == nested);
    CHECK_THROWS_AS(decodeElement(encode(DataElement::sequence({nested}))), Malformed);
    CHECK_THROWS_AS(decodeRecords(hexBytes("35 05 35 03 090001")), Malformed);
    // Empty records take 2 bytes each, after a header of 3 or 5.
    const auto emptyRecords = [](size_t count) {
        return encode(DataElement::sequence(std::vector(count, DataElement::sequence({}))));
    };
    CHECK(decodeRecords(emptyRecords(32'766)).size() == 32'766);
    CHECK_THROWS_AS(decodeRecords(emptyRecords(32'767)), Malformed);
}

TEST_CASE("SDP: a serial service's record follows the Serial Port Profile") {
    const auto record = ServiceRecord::initial(0x10001, {Scheme::Serial, 5}, shortUuid(0xABCD), "Go");
    CHECK(encode(record.toElement()) == hexBytes("35 33  090000 0A00010001  090001 3506 19ABCD 191101"
                                                 "090004 350C 3503 190100 3505 190003 0805"
                                                 "090005 3503 191002  090100 2502 476F"));
    CHECK(record.matches(std::array{shortUuid(0x0003), shortUuid(0xABCD)}));
    CHECK_FALSE(record.matches(std::array{shortUuid(0x0003), shortUuid(0x0008)}));
}

TEST_CASE("SDP: the protocol list gives the access point") {
    const auto pointOf = [](const char* protocols) {
        return ServiceRecord{{{ServiceRecord::kProtocols, decodeElement(hexBytes(protocols))}}}.accessPoint();
    };
    CHECK(pointOf("3508 3506 190100 091003") == AccessPoint{Scheme::L2cap, 0x1003});
    CHECK(pointOf("3511 3503 190100 3505 190003 0809 3503 190008") == AccessPoint{Scheme::Obex, 9});
    CHECK(pointOf("3D0C 3500 3508 3506 190100 091005") == AccessPoint{Scheme::L2cap, 0x1005});
    CHECK_FALSE(pointOf("3505 3503 190100"));
    CHECK_FALSE(pointOf("3507 3505 190003 0809"));
}

TEST_CASE("BlueZ: no value can break a record's XML") {
    const ServiceRecord record{{{0, DataElement::number(DataElement::Type::Unsigned4, 1)},
                                {0x0A, {DataElement::Type::Url, bytesOf("a\"<&\n")}},
                                {0x100, {DataElement::Type::Text, bytesOf("<\"")}}}};
    CHECK(recordXml(record) ==
          "<record><attribute id=\"0x000A\"><url value=\"a&#x22;&#x3C;&#x26;%0A\"/></attribute>"
          "<attribute id=\"0x0100\"><text encoding=\"hex\" value=\"3C22\"/></attribute></record>");
}

TEST_CASE("OBEX: headers") {
    const std::vector<obex::Header> headers{
        {0x01, hexBytes("0041")}, {0x01, {}}, {0x48, hexBytes("0000")}, {0x97, {1}}, {0xC3, hexBytes("00001000")}};
    const Bytes wire = hexBytes("01 0007 0041 0000  01 0003  48 0005 0000  97 01  C3 00001000");
    CHECK(obex::decodeHeaders(wire) == headers);
    Bytes encoded;
    for (const obex::Header& header : headers) putBytes(encoded, obex::encode(header));
    CHECK(encoded == wire);
    for (const char* bad : {"48 0002", "48 0005 00", "01 0004 41", "C3 0000", "48 00"}) {
        CHECK_THROWS_AS(obex::decodeHeaders(hexBytes(bad)), Malformed);
    }
    CHECK_THROWS_AS(obex::encode({0x48, Bytes(0xFFFD)}), Malformed);
}

TEST_CASE("OBEX: authentication") {
    // From md5sum.
    CHECK(hexOf(obex::digest(bytesOf("0123456789abcdef"), bytesOf("sesame"))) == "E05B1783E959D69384991A5BA09957D6");
    const Bytes triples = hexBytes("00 02 0101  01 01 03");
    CHECK(hexOf(obex::findTag(triples, 1).value_or(ByteView{})) == "03");
    CHECK_FALSE(obex::findTag(triples, 2));
    CHECK_THROWS_AS(obex::findTag(hexBytes("00 10 01"), 0), Malformed);
}

}  // namespace softkey::bluetooth
