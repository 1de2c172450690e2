#include <httplib.h>

#include "midp/io/internet_access.h"
#include "tests/api/connections/test_phone.h"

namespace softkey::testing {
namespace {

template <class Server>
class LoopbackServer {
public:
    template <class... Arguments>
    explicit LoopbackServer(Arguments... arguments) : server_(arguments...) {
        using httplib::Request;
        using httplib::Response;
        const auto echo = [this](const Request& request, Response& response) {
            ++requests;
            response.set_header("Last-Modified", "Wed, 25 Nov 2009 12:00:00 GMT");
            response.set_content(
                request.method + " " + request.target + " " + request.get_header_value("X-Score") + " " + request.body,
                "text/plain");
        };
        server_.Get("/echo.*", echo).Post("/echo.*", echo);
        server_.Get("/moved", [](const Request&, Response& response) { response.set_redirect("/echo"); });
        server_.Get("/large", [](const Request&, Response& response) {
            response.set_content(std::string(1'000'000, 'x') + "!", "application/octet-stream");
        });
        server_.Get("/cut", [](const Request&, Response& response) {
            response.set_content_provider(10, "text/plain", [](size_t offset, size_t, httplib::DataSink& sink) {
                return offset == 0 && sink.write("half", 4);
            });
        });
        port = std::to_string(server_.bind_to_any_port("127.0.0.1"));
        thread_ = std::thread([this] { server_.listen_after_bind(); });
        while (!server_.is_running()) std::this_thread::yield();
    }
    ~LoopbackServer() {
        server_.stop();
        thread_.join();
    }

    std::string port;
    std::atomic<int> requests = 0;

private:
    Server server_;
    std::thread thread_;
};

}  // namespace

TEST_CASE("without leave, every kind of network connection is refused and logged") {
    const LoopbackServer<httplib::Server> server;
    TestPhone phone;
    phone.properties["port"] = server.port;
    phone.run("Web", "refused");
    CHECK(server.requests == 0);
    CHECK(phone.hasLogged("refused http://127.0.0.1:" + server.port +
                          ": the game may go online only with --allow-network"));
}

TEST_CASE("HTTP") {
    const LoopbackServer<httplib::Server> server;
    TestPhone phone({.allowNetwork = true});
    phone.properties["port"] = server.port;
    phone.run("Web", "http");
    CHECK(server.requests == 4);
    CHECK_FALSE(midp::reachesOutside(*phone.vm));
}

#ifdef CPPHTTPLIB_OPENSSL_SUPPORT
TEST_CASE("HTTPS and TLS sockets check the server's certificate") {
    const LoopbackServer<httplib::SSLServer> server("certificate.pem", "key.pem");
    TestPhone phone({.allowNetwork = true});
    phone.properties["port"] = server.port;
    unsetenv("SSL_CERT_FILE");
    phone.run("Web", "untrusted");
    CHECK(server.requests == 0);
    setenv("SSL_CERT_FILE", "certificate.pem", 1);
    phone.run("Web", "trusted");
    CHECK(server.requests == 2);
}
#endif

TEST_CASE("sockets and datagrams") {
    TestPhone phone({.allowNetwork = true});
    phone.run("Sockets", "streams");
    phone.run("Sockets", "datagrams");
    CHECK_FALSE(midp::reachesOutside(*phone.vm));
}

TEST_CASE("a restored connection is closed") {
    TestPhone phone({.allowNetwork = true});
    phone.vm->spawn("Sockets", "acrossRestore");
    phone.runUntilPrinted("waiting");
    const auto snapshot = phone.vm->checkpoint();
    CHECK(midp::reachesOutside(*phone.vm));
    phone.vm->restore(*snapshot);
    CHECK_FALSE(midp::reachesOutside(*phone.vm));
    phone.finish();
}

TEST_CASE("only connections that are closed during their lookup are limited in number") {
    struct Unresolved : midp::io::OpenConnection {
        bool awaitsLookup() const override { return true; }
    };
    midp::io::InternetAccess network(true);
    for (int count = 0; count < 1000; ++count) network.add(std::make_unique<midp::io::OpenConnection>());
    for (int count = 0; count < 255; ++count) network.add(std::make_unique<Unresolved>());
    CHECK_NOTHROW(network.requireRoom());
    network.add(std::make_unique<Unresolved>());
    CHECK_THROWS_WITH(network.requireRoom(), "too many abandoned name lookups");
}

TEST_CASE("SMS and push succeed locally and are logged") {
    TestPhone phone;
    phone.run("Messages", "main");
    CHECK(phone.hasLogged("not sent to +5550100: UNLOCK 42"));
    CHECK(phone.hasLogged("sms://:5000 will not start Messages"));
}

TEST_CASE("SAX") {
    TestPhone().run("Xml", "main");
}

}  // namespace softkey::testing
