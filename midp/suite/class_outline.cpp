#include "midp/suite/class_outline.h"

#include "vm/support/files.h"

namespace softkey::midp {
namespace {

// Each step throws std::out_of_range at the end of the data.
class OutlineReader {
public:
    explicit OutlineReader(std::string_view data) : data_(data) {}

    std::string_view take(size_t count) {
        const std::string_view taken = data_.substr(0, count);
        data_ = data_.substr(count);
        return taken;
    }
    unsigned number(size_t size) {
        unsigned value = 0;
        for (const char byte : take(size)) value = value << 8 | static_cast<uint8_t>(byte);
        return value;
    }

private:
    std::string_view data_;
};

std::optional<ClassOutline> readOutline(OutlineReader reader) {
    enum Tag { Utf8 = 1, Long = 5, Double = 6, Class = 7, String = 8, MethodHandle = 15, MethodType = 16 };
    constexpr unsigned kAbstract = 0x0400;
    if (reader.number(4) != 0xCAFEBABE) return std::nullopt;
    reader.take(4);
    std::vector<std::string_view> texts(reader.number(2));
    std::vector<unsigned> classNames(texts.size());
    for (size_t index = 1; index < texts.size(); ++index) {
        switch (reader.number(1)) {
            case Utf8: texts[index] = reader.take(reader.number(2)); break;
            case Class: classNames[index] = reader.number(2); break;
            case Long:
            case Double:
                reader.take(8);
                ++index;
                break;
            case String:
            case MethodType: reader.take(2); break;
            case MethodHandle: reader.take(3); break;
            default: reader.take(4);
        }
    }
    ClassOutline outline;
    outline.isAbstract = reader.number(2) & kAbstract;
    outline.name = texts.at(classNames.at(reader.number(2)));
    outline.superName = texts.at(classNames.at(reader.number(2)));
    for (const unsigned index : classNames) {
        if (index && !texts.at(index).starts_with('[')) outline.referencedClasses.emplace_back(texts[index]);
    }
    return outline;
}

}  // namespace

std::optional<ClassOutline> outlineClass(const Jar& jar, std::string_view name) {
    try {
        const std::optional<Bytes> bytes = jar.readClass(name);
        return bytes ? readOutline(OutlineReader(asText(*bytes))) : std::nullopt;
    } catch (const ZipError&) {
        return std::nullopt;
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

}  // namespace softkey::midp
