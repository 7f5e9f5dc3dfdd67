#include "app/desktop/host.h"

#include "core/platform/standard_streams.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace snake::desktop {
namespace {

volatile std::sig_atomic_t writeEnd = -1;

void noteSignal(int /*signal*/)
{
    const int error = errno;
    [[maybe_unused]] const ssize_t written = write(writeEnd, "", 1);
    errno = error;
}

} // namespace

void report(const EarlyExit& exit)
{
    writeTo(exit.status == ExitStatus::Done ? Stream::Output : Stream::Error, exit.text);
}

std::optional<int> catchTermination()
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return std::nullopt;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    writeEnd = ends[1];

    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN) {
            continue; // As under nohup.
        }
        action.sa_handler = noteSignal;
        action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND); // A second one kills.
        sigaction(signal, &action, nullptr);
    }
    return ends[0];
}

} // namespace snake::desktop
