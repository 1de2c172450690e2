#include "vm/cldc/encoding.h"
#include "vm/cldc/natives.h"

namespace softkey::vm::cldc {
namespace {

SOFTKEY_JAVA_ERROR(UnsupportedEncodingError, "java/io/UnsupportedEncodingException");

Decoded decodeCharged(Vm& vm, Encoding encoding, ByteView bytes, int32_t offset, int32_t length) {
    const ByteView range = slice<StringIndexError>(bytes, offset, length);
    chargeForCharacters(vm, 4 * range.size());
    return decodeText(encoding, range);
}

}  // namespace

void bindEncodings(NativeTable& natives) {
    natives.in("softkey/text/Encodings")
        .bind("find",
              [](const std::string& name) {
                  if (const auto encoding = findEncoding(name)) return *encoding;
                  throw UnsupportedEncodingError(name);
              })
        .bind("platformDefault",
              [](Vm& vm) {
                  return findEncoding(vm.environment().property("microedition.encoding").value_or(""))
                      .value_or(Encoding::Latin1);
              })
        .bind("decode",
              [](Vm& vm, Encoding encoding, ByteView bytes, int32_t offset, int32_t length) {
                  const std::u16string text = decodeCharged(vm, encoding, bytes, offset, length).text;
                  return std::vector<char16_t>(text.begin(), text.end());
              })
        .bind("wholeLength",
              [](Vm& vm, Encoding encoding, ByteView bytes, int32_t length) {
                  return static_cast<int32_t>(decodeCharged(vm, encoding, bytes, 0, length).wholeLength);
              })
        .bind("encode", [](Vm& vm, Encoding encoding, std::u16string_view text) {
            chargeForCharacters(vm, 4 * text.size());
            return encodeText(encoding, text);
        });
}

}  // namespace softkey::vm::cldc
