#include "midp/io/curl/transfer.h"

#include <cstdlib>

#include "base/os/system.h"
#include "midp/io/internet_access.h"

namespace softkey::midp::io {
namespace {

constexpr long kConnectSeconds = 30;

// libcurl tells the protocol and the cipher only in its commentary, short of asking the TLS library itself.
int noteSession(CURL* /*handle*/, curl_infotype type, char* data, size_t size, void* lines) {
    constexpr std::string_view kLead = "SSL connection using ";
    std::string_view text(data, size);
    if (type == CURLINFO_TEXT && text.starts_with(kLead)) {
        text = text.substr(0, text.find('\n')).substr(kLead.size());
        static_cast<std::vector<std::string>*>(lines)->push_back("Session:" + std::string(text));
    }
    return 0;
}

// Games put spaces and raw text in their URLs, and phones sent them on.
std::string withEscapes(const std::string& url) {
    std::string escaped;
    for (const uint8_t byte : url) {
        if (byte > ' ' && byte < 0x7f) {
            escaped += static_cast<char>(byte);
        } else {
            escaped += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
        }
    }
    return escaped;
}

CURLM* newMultiHandle() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    if (started != CURLE_OK) throw vm::IoError(std::string("libcurl did not start: ") + curl_easy_strerror(started));
    return curl_multi_init();
}

}  // namespace

Transfer::Transfer(const std::string& url)
    : multi_(newMultiHandle(), curl_multi_cleanup), easy_(curl_easy_init(), curl_easy_cleanup) {
    if (!multi_ || !easy_) throw vm::IoError("libcurl did not start");
    if (!url.starts_with("http://") && !url.starts_with("https://")) throw vm::IllegalArgumentError(url);
    set(CURLOPT_URL, withEscapes(url).c_str());
    set(CURLOPT_ERRORBUFFER, errorText_);
    set(CURLOPT_NOSIGNAL, 1L);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    // Otherwise closing, or timing out, waits for a name lookup. Its thread still cleans up when the lookup ends.
    set(CURLOPT_QUICK_EXIT, 1L);
#endif
    set(CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
    set(CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
    set(CURLOPT_CERTINFO, 1L);
    set(CURLOPT_VERBOSE, 1L);
    set(CURLOPT_DEBUGFUNCTION, noteSession);
    set(CURLOPT_DEBUGDATA, &security_);
    if (const char* authorities = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities);
    if (const CURLMcode fault = curl_multi_add_handle(multi_.get(), easy_.get()); fault != CURLM_OK) {
        throw vm::IoError(curl_multi_strerror(fault));
    }
}

Transfer::~Transfer() {
    curl_multi_remove_handle(multi_.get(), easy_.get());
}

void Transfer::checkSetting(CURLcode result) {
    if (result != CURLE_OK) throw vm::IoError(curl_easy_strerror(result));
}

bool Transfer::advance() {
    if (ended_) return true;
    int count = 0;
    if (const CURLMcode fault = curl_multi_perform(multi_.get(), &count); fault != CURLM_OK) {
        // No message will come, and the handle may not be driven again.
        ended_ = true;
        result_ = CURLE_FAILED_INIT;
        std::string_view(curl_multi_strerror(fault)).copy(errorText_, sizeof errorText_ - 1);
    } else if (const CURLMsg* message = curl_multi_info_read(multi_.get(), &count)) {
        ended_ = true;
        result_ = message->data.result;
    }
    if (!certificateNoted_) noteCertificate();
    return ended_;
}

bool Transfer::awaitsLookup() const {
    curl_off_t microseconds = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_NAMELOOKUP_TIME_T, &microseconds);
    return !ended_ && microseconds == 0;
}

void Transfer::noteCertificate() {
    curl_certinfo* chain = nullptr;
    curl_easy_getinfo(easy_.get(), CURLINFO_CERTINFO, &chain);
    if (!chain || chain->num_of_certs == 0) return;
    for (const curl_slist* line = chain->certinfo[0]; line; line = line->next) security_.emplace_back(line->data);
    certificateNoted_ = true;
}

void Transfer::check() const {
    if (result_ == CURLE_OK) return;
    const char* reason = errorText_[0] ? errorText_ : curl_easy_strerror(result_);
    if (result_ == CURLE_COULDNT_RESOLVE_HOST || result_ == CURLE_COULDNT_CONNECT)
        throw ConnectionNotFoundError(reason);
    throw vm::IoError(reason);
}

int Transfer::certificateFault() const {
    enum Reason { Expired = 3, NotYetValid = 6, SiteNameMismatch = 7, UnrecognisedIssuer = 8, VerificationFailed = 14 };
    // Windows' own TLS has no code for it, only a message. Its checks differ where SSL_CERT_FILE is set.
    constexpr std::pair<const char*, Reason> kSchannelFaults[] = {
        {"SEC_E_CERT_EXPIRED", Expired},        {"NOT_TIME_VALID", Expired},
        {"WRONG_PRINCIPAL", SiteNameMismatch},  {"failed to match connection hostname", SiteNameMismatch},
        {"UNTRUSTED_ROOT", UnrecognisedIssuer}, {"PARTIAL_CHAIN", UnrecognisedIssuer}};
    for (const auto& [mark, reason] : kSchannelFaults) {
        if (kIsWindows && std::string_view(errorText_).find(mark) != std::string_view::npos) return reason;
    }
    if (result_ != CURLE_PEER_FAILED_VERIFICATION) return 0;
    if (kIsWindows) return VerificationFailed;
    long openSslCode = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_SSL_VERIFYRESULT, &openSslCode);
    // libcurl compares the name after the chain has passed, and leaves the code at 0 or 1.
    if (openSslCode <= 1) return SiteNameMismatch;
    if (openSslCode == 9) return NotYetValid;
    if (openSslCode == 10) return Expired;
    return openSslCode >= 18 && openSslCode <= 21 ? UnrecognisedIssuer : VerificationFailed;
}

}  // namespace softkey::midp::io
