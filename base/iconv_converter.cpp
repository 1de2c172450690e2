#include "base/iconv_converter.h"

#include <iconv.h>

#include <bit>
#include <cerrno>
#include <stdexcept>

#include "base/iconv_amendments.h"
#include "base/os/files.h"
#include "base/os/system.h"
#include "base/text.h"

namespace softkey {
namespace {

constexpr const char* kHostUtf16 = std::endian::native == std::endian::little ? "UTF-16LE" : "UTF-16BE";

bool startsPair(std::span<const char16_t> text) {
    return text.size() >= 2 && text[0] >> 10 == 0x36 && text[1] >> 10 == 0x37;
}

class Converter {
public:
    Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {
        if (handle_ == reinterpret_cast<iconv_t>(-1)) {
            throw std::runtime_error(std::string("iconv cannot convert ") + from + " to " + to);
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    // Moves as much as it can from input to output. Returns 0, EILSEQ at bad input, or EINVAL if that is cut short.
    template <class In, class Output>
    int convert(std::span<const In>& input, Output& output) {
        auto* from = const_cast<char*>(reinterpret_cast<const char*>(input.data()));
        const char* const end = from + input.size_bytes();
        int error = 0;
        for (bool stopped = false; !stopped;) {
            // glibc reads thousands of characters ahead, and would do so again after each bad one.
            const bool isLast = end - from <= kWindowBytes;
            size_t left = isLast ? end - from : kWindowBytes;
            typename Output::value_type chunk[4 * kWindowBytes];
            auto* to = reinterpret_cast<char*>(chunk);
            size_t room = sizeof chunk - kRoomToFlush;
            error = iconv(handle_, &from, &left, &to, &room) == static_cast<size_t>(-1) ? errno : 0;
            room += kRoomToFlush;
            stopped = error == EILSEQ || (isLast && error != E2BIG);
            // Some converters hold a letter back in case an accent follows.
            if (stopped) iconv(handle_, nullptr, nullptr, &to, &room);
            output.insert(output.end(), chunk, reinterpret_cast<typename Output::value_type*>(to));
        }
        input = input.last((end - from) / sizeof(In));
        return error;
    }

private:
    static constexpr ptrdiff_t kWindowBytes = 32;
    static constexpr size_t kRoomToFlush = 16;
    iconv_t handle_;
};

// An amendment applies only where a character begins, so these two go one character at a time.
Decoded decodeAmended(const char* encoding, ByteView bytes) {
    Converter converter(encoding, kHostUtf16);
    Decoded decoded{{}, bytes.size()};
    while (!bytes.empty()) {
        if (const std::optional<AmendedCharacter> amended = amendDecoding(encoding, bytes)) {
            decoded.text += amended->character;
            bytes = bytes.subspan(amended->byteCount);
            continue;
        }
        size_t length = 0;
        int error = EINVAL;
        while (error == EINVAL && length < bytes.size()) {
            ByteView character = bytes.first(++length);
            error = converter.convert(character, decoded.text);
        }
        if (error != 0) decoded.text += u'\uFFFD';
        if (error == EINVAL) break;
        bytes = bytes.subspan(error == 0 ? length : 1);
    }
    decoded.wholeLength -= bytes.size();
    return decoded;
}

Bytes encodeAmended(const char* encoding, std::span<const char16_t> text) {
    Converter converter(kHostUtf16, encoding);
    Bytes bytes;
    while (!text.empty()) {
        std::span<const char16_t> character = text.first(startsPair(text) ? 2 : 1);
        text = text.subspan(character.size());
        if (const std::optional<Bytes> amended = amendEncoding(encoding, character[0])) {
            bytes.insert(bytes.end(), amended->begin(), amended->end());
        } else if (converter.convert(character, bytes) != 0) {
            bytes.push_back('?');
        }
    }
    return bytes;
}

}  // namespace

Decoded decodeWithIconv(const char* encoding, ByteView bytes) {
    if (kIsWindows && hasAmendments(encoding)) return decodeAmended(encoding, bytes);
    Converter converter(encoding, kHostUtf16);
    // Skipping less than a unit would garble all that follows.
    const std::string_view name = encoding;
    const size_t unit = name.starts_with("UTF-32") ? 4 : name.starts_with("UTF-16") ? 2 : 1;
    Decoded decoded{{}, bytes.size()};
    while (!bytes.empty()) {
        const int error = converter.convert(bytes, decoded.text);
        if (error != 0) decoded.text += u'\uFFFD';
        if (error != EILSEQ || bytes.size() < unit) break;
        bytes = bytes.subspan(unit);
    }
    decoded.wholeLength -= bytes.size();
    return decoded;
}

Bytes encodeWithIconv(const char* encoding, std::u16string_view text) {
    if (kIsWindows && hasAmendments(encoding)) return encodeAmended(encoding, text);
    Converter converter(kHostUtf16, encoding);
    Bytes bytes;
    std::span<const char16_t> rest = text;
    while (!rest.empty() && converter.convert(rest, bytes) != 0 && !rest.empty()) {
        bytes.push_back('?');
        rest = rest.subspan(startsPair(rest) ? 2 : 1);
    }
    return bytes;
}

std::string recodeAsUtf8(std::string_view bytes, const char* encoding) {
    try {
        return toUtf8(decodeWithIconv(encoding, asBytes(bytes)).text);
    } catch (const std::runtime_error&) {
        return toUtf8(toUtf16(bytes));
    }
}

bool iconvKnows(const std::string& encoding) {
    try {
        const Converter trial(encoding.c_str(), kHostUtf16);
        // To iconv, no name means the locale's encoding.
        return !encoding.empty();
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace softkey
