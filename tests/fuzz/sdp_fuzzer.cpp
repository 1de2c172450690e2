// A service search's answer, and a search pattern, from a peer.

#include <cstdlib>

#include "jsr82/bluez/record_xml.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

using namespace bluetooth;

void tryInput(ByteView input) {
    try {
        const DataElement element = decodeElement(input);
        if (decodeElement(encode(element)) != element) std::abort();
        for (const ServiceRecord& record : decodeRecords(input)) {
            record.accessPoint();
            record.matches(std::vector{shortUuid(0x0100)});
            recordXml(record);
        }
    } catch (const Malformed&) {
    }
    try {
        const std::vector<Uuid> pattern = decodePattern(input);
        if (decodePattern(encodePattern(pattern)) != pattern) std::abort();
    } catch (const Malformed&) {
    }
}

std::vector<Bytes> seeds() {
    std::vector<Bytes> found{encodePattern(std::array{shortUuid(3), shortUuid(0x12345678), Uuid{1}})};
    for (const Scheme scheme : {Scheme::L2cap, Scheme::Serial, Scheme::Obex}) {
        ServiceRecord record = ServiceRecord::initial(0x10001, {scheme, 3}, Uuid{1}, "Game");
        record.attributes[0x200] = {DataElement::Type::Alternative, {}, {{DataElement::Type::Boolean, {1}}, {}}};
        record.attributes[0x201] = {DataElement::Type::Url, bytesOf("a&b")};
        record.attributes[0x202] = {DataElement::Type::Signed16, Bytes(16)};
        found.push_back(encode(DataElement::sequence({record.toElement()})));
    }
    return found;
}

}  // namespace softkey::fuzz
