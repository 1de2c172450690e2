#include "host/workbench/markup.h"

#include "base/text.h"

namespace softkey::host {

std::string escapeMarkup(std::string_view text) {
    std::u16string escaped;
    for (const char16_t c : toUtf16(printable(text))) {
        switch (c) {
            case '&': escaped += u"&amp;"; break;
            case '<': escaped += u"&lt;"; break;
            case '>': escaped += u"&gt;"; break;
            case '"': escaped += u"&quot;"; break;
            case '\'': escaped += u"&#39;"; break;
            default: escaped += c >= 0xFFFE ? u'\uFFFD' : c;
        }
    }
    return toUtf8(escaped);
}

}  // namespace softkey::host
