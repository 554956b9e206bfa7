// A program that runs beside a test, and never outlives it.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace ringside::test {

class Background {
public:
    // Its output and errors go to the file `log`.
    Background(const std::vector<std::string>& words, const std::string& log);
    Background(const Background&) = delete;
    ~Background();

    // Its exit status if it has ended: 128 + the signal, if one ended it.
    std::optional<int> status();
    void send(int signal) const;
    // Sends the signal and waits for the end.
    int stop(int signal);

private:
    void collect(int options);

    pid_t id_;
    std::optional<int> status_;
};

}  // namespace ringside::test
