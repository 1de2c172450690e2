#pragma once

#include <deque>

#include "midp/io/internet_access.h"
#include "midp/io/transfer.h"

namespace softkey::midp::io {

// As MIDP requires, it follows no redirect and decodes no content.
class HttpRequest final : public OpenConnection, public ByteSource {
public:
    // The headers are "Name: value" lines.
    HttpRequest(const std::string& url, const std::string& method, const std::string& headers, ByteView body);

    bool busy() override { return !advance(); }
    size_t heldBytes() const override { return requestBytes_; }
    bool awaitsLookup() const override { return transfer_.awaitsLookup(); }
    // The status line, and then each header line.
    std::optional<std::vector<std::u16string>> responseHead();
    std::optional<int> read(std::span<uint8_t> buffer) override;
    const Transfer& transfer() const { return transfer_; }

private:
    bool advance();
    void takeHeadLine(std::string_view line);

    size_t requestBytes_;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
    std::vector<std::u16string> head_;
    size_t headBytes_ = 0;
    bool headComplete_ = false;
    std::deque<uint8_t> body_;
    Transfer transfer_;
};

}  // namespace softkey::midp::io
