#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vm/native/native_table.h"

namespace softkey::midp::io {

struct XmlEvent {
    // In the order of the constants of softkey.xml.Events, with the texts that each has. States hold these numbers.
    enum class Kind {
        StartElement,    // the name, then each attribute's name, value and type; a name is URI, local name, full name
        EndElement,      // the name
        Characters,      // the text
        Instruction,     // target, data
        StartPrefix,     // prefix, URI
        EndPrefix,       // prefix
        SkippedEntity,   // name
        Notation,        // name, public id, system id
        UnparsedEntity,  // name, public id, system id, notation
        Fault,           // message; nothing follows it
    };

    Kind kind;
    int line;
    int column;
    std::vector<std::string> texts;

    size_t bytes() const;
    void serialize(Archive& archive);
};

struct XmlOptions {
    bool namespaces = false;
    // Overrides what the document declares.
    std::optional<std::string> encoding;
};

// Parses a whole document, since natives cannot call back into Java. External entities are skipped, never fetched.
std::vector<XmlEvent> parseXml(ByteView document, const XmlOptions& options);

void bindXml(vm::NativeTable& natives);

}  // namespace softkey::midp::io
