#pragma once

#include <deque>

#include "midp/io/client.h"
#include "midp/io/curl/transfer.h"

namespace softkey::midp::io {

class HttpRequest final : public HttpExchange {
public:
    HttpRequest(const std::string& url, const std::string& method, const std::string& headers, ByteView body);

    bool busy() override { return !advance(); }
    size_t heldBytes() const override { return requestBytes_; }
    bool awaitsLookup() const override { return transfer_.awaitsLookup(); }
    std::optional<std::vector<std::u16string>> responseHead() override;
    std::optional<int> read(std::span<uint8_t> buffer) override;
    int certificateFault() const override { return transfer_.certificateFault(); }
    std::vector<std::string> security() const override { return transfer_.security(); }

private:
    bool advance();
    void takeHeadLine(std::string_view line);

    size_t requestBytes_;
    std::unique_ptr<curl_slist, decltype(&::curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
    std::vector<std::u16string> head_;
    size_t headBytes_ = 0;
    bool headComplete_ = false;
    std::deque<uint8_t> body_;
    Transfer transfer_;
};

}  // namespace softkey::midp::io
