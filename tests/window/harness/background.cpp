#include "window/harness/background.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace ringside::test {

Background::Background(const std::vector<std::string>& words, const std::string& log) {
    std::vector<char*> arguments(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) arguments[i] = const_cast<char*>(words[i].c_str());
    id_ = fork();
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const int file = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

Background::~Background() { stop(SIGTERM); }

std::optional<int> Background::status() {
    collect(WNOHANG);
    return status_;
}

void Background::send(int signal) const { kill(id_, signal); }

int Background::stop(int signal) {
    if (!status()) send(signal);
    collect(0);
    return status_.value_or(-1);
}

void Background::collect(int options) {
    int raw = 0;
    if (status_ || waitpid(id_, &raw, options) != id_) return;
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
}

}  // namespace ringside::test
