#pragma once

#include <memory>
#include <string>
#include <vector>

#include "midp/io/curl/libcurl.h"

namespace softkey::midp::io {

// One use of libcurl, which does the name lookup, the connecting and TLS without blocking.
class Transfer {
public:
    explicit Transfer(const std::string& url);
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer();

    // Throws IOException if libcurl refuses it, as it does a very long URL.
    template <class Value>
    void set(CURLoption option, Value value) {
        checkSetting(curl_easy_setopt(easy_.get(), option, value));
    }
    CURL* handle() const { return easy_.get(); }

    // Does what can be done now. True once the transfer has ended, well or badly.
    bool advance();
    bool awaitsLookup() const;
    // Raises the IOException of a transfer that ended badly.
    void check() const;
    // These two are as in OpenConnection.
    int certificateFault() const;
    const std::vector<std::string>& security() const { return security_; }

private:
    static void checkSetting(CURLcode result);
    void noteCertificate();

    // libcurl may write to these two until its handles are gone.
    char errorText_[CURL_ERROR_SIZE] = {};
    std::vector<std::string> security_;
    std::unique_ptr<CURLM, decltype(&::curl_multi_cleanup)> multi_;
    std::unique_ptr<CURL, decltype(&::curl_easy_cleanup)> easy_;
    bool certificateNoted_ = false;
    bool ended_ = false;
    CURLcode result_ = CURLE_OK;
};

}  // namespace softkey::midp::io
