#include "midp/io/xml_events.h"

#include <cstring>
#include <map>

#include "base/os/files.h"
#include "base/text.h"
#include "midp/io/xml_memory.h"
#include "vm/cldc/encoding.h"

namespace softkey::midp::io {
namespace {

constexpr size_t kMaxEventBytes = 48 << 20;
// Expat resolves nested entities by recursion, so their number bounds its stack.
constexpr int kMaxEntities = 500;
// It goes through an element's declared attributes at each tag.
constexpr int kMaxDeclaredAttributes = 2000;
constexpr size_t kMaxParserBytes = 64 << 20;
constexpr unsigned long long kFreeExpansionBytes = 1 << 20;
constexpr float kMaxExpansionFactor = 10;
constexpr char kNameSeparator = '\1';

std::string orEmpty(const char* text) {
    return text ? text : "";
}

std::optional<std::string> declaredEncoding(std::string_view document) {
    if (!document.starts_with("<?xml")) return std::nullopt;
    const std::string_view declaration = document.substr(0, document.find('>'));
    const size_t opening = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (opening == std::string_view::npos) return std::nullopt;
    return std::string(
        declaration.substr(opening + 1, declaration.find(declaration[opening], opening + 1) - opening - 1));
}

class XmlRecorder {
public:
    using Kind = XmlEvent::Kind;

    XmlRecorder(bool namespaces, const char* encoding)
        : namespaces_(namespaces),
          parser_(XML_ParserCreate_MM(encoding, XmlMemoryLimit::allocator(), namespaces ? &kNameSeparator : nullptr),
                  XML_ParserFree) {
        XML_Parser parser = parser_.get();
        if (!parser) throw vm::OutOfMemoryError();
        XML_SetUserData(parser, this);
        XML_SetReturnNSTriplet(parser, XML_TRUE);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, kFreeExpansionBytes);
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, kMaxExpansionFactor);
        XML_SetElementHandler(parser, handler<&XmlRecorder::startElement>, handler<&XmlRecorder::endElement>);
        XML_SetCharacterDataHandler(parser, handler<&XmlRecorder::characters>);
        XML_SetProcessingInstructionHandler(parser, plain<Kind::Instruction>);
        XML_SetNamespaceDeclHandler(parser, plain<Kind::StartPrefix>, plain<Kind::EndPrefix>);
        XML_SetSkippedEntityHandler(parser, handler<&XmlRecorder::skippedEntity>);
        XML_SetNotationDeclHandler(parser, handler<&XmlRecorder::notation>);
        XML_SetEntityDeclHandler(parser, handler<&XmlRecorder::entity>);
        XML_SetAttlistDeclHandler(parser, handler<&XmlRecorder::attributeType>);
        XML_SetExternalEntityRefHandler(parser, skipExternalEntity);
    }

    std::vector<XmlEvent> record(std::string_view document) && {
        if (XML_Parse(parser_.get(), document.data(), static_cast<int>(document.size()), XML_TRUE) != XML_STATUS_OK) {
            if (XML_GetErrorCode(parser_.get()) == XML_ERROR_NO_MEMORY) refusal_ = "the document is too large";
            events_.push_back(
                eventHere(Kind::Fault, {refusal_ ? refusal_ : XML_ErrorString(XML_GetErrorCode(parser_.get()))}));
        }
        return std::move(events_);
    }

private:
    template <auto kMethod, class... Arguments>
    static void handler(void* self, Arguments... arguments) {
        (static_cast<XmlRecorder*>(self)->*kMethod)(arguments...);
    }
    template <Kind kKind, class... Texts>
    static void plain(void* self, Texts... texts) {
        static_cast<XmlRecorder*>(self)->add(kKind, {orEmpty(texts)...});
    }
    static int skipExternalEntity(XML_Parser parser, const char* /*context*/, const char* /*base*/,
                                  const char* systemId, const char* /*publicId*/) {
        auto* self = static_cast<XmlRecorder*>(XML_GetUserData(parser));
        self->add(Kind::SkippedEntity, {self->externalNames_[orEmpty(systemId)]});
        return XML_STATUS_OK;
    }

    void startElement(const char* name, const char** attributes) {
        std::vector<std::string> texts;
        addName(texts, name);
        const std::map<std::string, std::string>& types = attributeTypes_[texts.back()];
        for (; *attributes; attributes += 2) {
            addName(texts, attributes[0]);
            const auto type = types.find(texts.back());
            texts.insert(texts.end(), {attributes[1], type == types.end() ? "CDATA" : type->second});
        }
        add(Kind::StartElement, std::move(texts));
    }
    void endElement(const char* name) {
        std::vector<std::string> texts;
        addName(texts, name);
        add(Kind::EndElement, std::move(texts));
    }
    // Handlers written for phones expect an element's text in one piece.
    void characters(const char* text, int length) {
        if (events_.empty() || events_.back().kind != Kind::Characters) add(Kind::Characters, {""});
        events_.back().texts[0].append(text, length);
        spend(length);
    }
    void skippedEntity(const char* name, int isParameter) {
        add(Kind::SkippedEntity, {(isParameter ? "%" : "") + orEmpty(name)});
    }
    void notation(const char* name, const char* /*base*/, const char* systemId, const char* publicId) {
        add(Kind::Notation, {name, orEmpty(publicId), orEmpty(systemId)});
    }
    void entity(const char* name, int /*isParameter*/, const char* /*value*/, int /*length*/, const char* /*base*/,
                const char* systemId, const char* publicId, const char* notationName) {
        if (++entityCount_ > kMaxEntities) refuse("too many entities");
        if (systemId) externalNames_.try_emplace(systemId, name);
        if (notationName) add(Kind::UnparsedEntity, {name, orEmpty(publicId), orEmpty(systemId), notationName});
    }
    void attributeType(const char* element, const char* attribute, const char* type, const char* /*initial*/,
                       int /*required*/) {
        const std::string_view declared = type;
        if (++declaredAttributes_ > kMaxDeclaredAttributes) refuse("too many declared attributes");
        spend(std::strlen(element) + std::strlen(attribute));
        attributeTypes_[element].try_emplace(attribute,
                                             declared[0] == '(' ? "NMTOKEN" : declared.substr(0, declared.find('(')));
    }

    // Expat gives "local", "URI|local" or "URI|local|prefix".
    void addName(std::vector<std::string>& texts, const std::string& name) const {
        const size_t first = name.find(kNameSeparator);
        if (first == std::string::npos) {
            texts.insert(texts.end(), {"", namespaces_ ? name : "", name});
            return;
        }
        const size_t second = name.find(kNameSeparator, first + 1);
        const std::string local = name.substr(first + 1, second - first - 1);
        texts.insert(texts.end(), {name.substr(0, first), local,
                                   second == std::string::npos ? local : name.substr(second + 1) + ":" + local});
    }
    XmlEvent eventHere(Kind kind, std::vector<std::string> texts) const {
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
        const auto line = XML_GetCurrentLineNumber64(parser_.get());
        const auto column = XML_GetCurrentColumnNumber64(parser_.get());
#else
        const auto line = XML_GetCurrentLineNumber(parser_.get());
        const auto column = XML_GetCurrentColumnNumber(parser_.get());
#endif
        return {kind, static_cast<int>(line), static_cast<int>(column) + 1, std::move(texts)};
    }
    void add(Kind kind, std::vector<std::string> texts) {
        events_.push_back(eventHere(kind, std::move(texts)));
        spend(events_.back().bytes());
    }
    void spend(size_t bytes) {
        spent_ += bytes;
        if (spent_ > kMaxEventBytes) refuse("the document is too large");
    }
    void refuse(const char* reason) {
        refusal_ = reason;
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    bool namespaces_;
    XmlMemoryLimit memory_{kMaxParserBytes};
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
    std::vector<XmlEvent> events_;
    std::map<std::string, std::string> externalNames_;
    // By element, then by attribute.
    std::map<std::string, std::map<std::string, std::string>> attributeTypes_;
    int entityCount_ = 0;
    int declaredAttributes_ = 0;
    size_t spent_ = 0;
    const char* refusal_ = nullptr;
};

}  // namespace

size_t XmlEvent::bytes() const {
    size_t total = sizeof *this;
    for (const std::string& text : texts) total += sizeof(std::string) + text.size();
    return total;
}

std::vector<XmlEvent> parseXml(ByteView document, const XmlOptions& options) {
    const std::string_view raw = asText(document);
    const std::optional<std::string> name = options.encoding ? options.encoding : declaredEncoding(raw);
    if (!name) return XmlRecorder(options.namespaces, nullptr).record(raw);
    const auto encoding = vm::cldc::findEncoding(*name);
    if (!encoding) return {{XmlEvent::Kind::Fault, 1, 1, {"unknown encoding " + *name}}};
    XmlRecorder recorder(options.namespaces, "UTF-8");
    if (encoding == vm::cldc::Encoding::Utf8) return std::move(recorder).record(raw);
    return std::move(recorder).record(toUtf8(vm::cldc::decodeText(*encoding, document).text));
}

}  // namespace softkey::midp::io
