#include <httplib.h>

#include <charconv>
#include <iostream>

#include "samples/virtual-lab/server/visitors.h"

namespace {

constexpr const char* kUsage =
    "usage: virtual-lab-server [--address 127.0.0.1] [--port 8080] [--tile-delay MILLISECONDS] FOLDER...";
constexpr size_t kMaxRequestBytes = 4096;

struct Options {
    std::string address = "127.0.0.1";
    int port = 8080;
    int tileDelay = 0;
    std::vector<std::string> folders;
};

int numberFrom(const std::string& text) {
    uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || *end) throw std::invalid_argument(text + " is not a number from 0 to 65535");
    return number;
}

Options parseOptions(const std::vector<std::string>& words) {
    Options options;
    for (size_t i = 0; i < words.size(); ++i) {
        const bool hasValue = i + 1 < words.size();
        if (words[i] == "--address" && hasValue) {
            options.address = words[++i];
        } else if (words[i] == "--port" && hasValue) {
            options.port = numberFrom(words[++i]);
        } else if (words[i] == "--tile-delay" && hasValue) {
            options.tileDelay = numberFrom(words[++i]);
        } else if (words[i].starts_with("-")) {
            throw std::invalid_argument(kUsage);
        } else {
            options.folders.push_back(words[i]);
        }
    }
    if (options.folders.empty()) throw std::invalid_argument(kUsage);
    return options;
}

void serve(const Options& options) {
    lab::Visitors visitors;
    httplib::Server server;
    for (const std::string& folder : options.folders) {
        if (!server.set_mount_point("/", folder)) throw std::invalid_argument(folder + " is not a folder");
    }
    server.set_payload_max_length(kMaxRequestBytes);
    server.set_file_request_handler([&](const httplib::Request& request, httplib::Response& /*response*/) {
        if (request.path.ends_with(".jpg")) std::this_thread::sleep_for(std::chrono::milliseconds(options.tileDelay));
    });
    server.Post("/visit/(.+)", [&](const httplib::Request& request, httplib::Response& response) {
        try {
            response.set_content(visitors.meet(request.matches[1], request.body), "text/xml; charset=utf-8");
        } catch (const std::invalid_argument& error) {
            response.status = 400;
            response.set_content(error.what(), "text/plain");
        }
    });
    // The library's default lets a second server share the port unnoticed.
    server.set_socket_options([](int socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    const char* address = options.address.c_str();
    const int port = options.port == 0                            ? server.bind_to_any_port(address)
                     : server.bind_to_port(address, options.port) ? options.port
                                                                  : -1;
    if (port < 0) throw std::runtime_error("cannot listen on " + options.address + ":" + std::to_string(options.port));
    std::cout << "listening on " << options.address << ":" << port << "\n" << std::flush;
    server.listen_after_bind();
}

}  // namespace

int main(int count, char** arguments) {
    try {
        serve(parseOptions({arguments + 1, arguments + count}));
    } catch (const std::exception& error) {
        std::cerr << "virtual-lab-server: " << error.what() << "\n";
        return 2;
    }
}
