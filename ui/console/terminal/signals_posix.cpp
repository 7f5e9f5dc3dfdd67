#include "ui/console/terminal/signals.h"

#include <array>
#include <cerrno>
#include <tuple>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace snake::console {
namespace {

/// All that a handler may touch.
struct Shared {
    std::array<int, 2> pipe{-1, -1};
    termios modes{};
    std::array<char, 256> resetSequence{};
    std::size_t resetLength = 0;
    volatile std::sig_atomic_t isClosing = 0;
    std::array<char, 65'536> crashStack; ///< The usual one may be what overflowed.
} shared;

Signals::Request requestOf(int signal)
{
    switch (signal) {
    case SIGWINCH: return Signals::Request::Resize;
    case SIGTSTP: return Signals::Request::Suspend;
    case SIGCONT: return Signals::Request::Continue;
    default: return Signals::Request::Close;
    }
}

void forward(int signal)
{
    const int interruptedError = errno;
    const Signals::Request request = requestOf(signal);
    if (request == Signals::Request::Close) {
        shared.isClosing = 1;
    }
    std::ignore = write(shared.pipe[1], &request, sizeof request);
    errno = interruptedError;
}

void restoreAndCrash(int signal)
{
    std::ignore = write(STDOUT_FILENO, shared.resetSequence.data(), shared.resetLength);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &shared.modes);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

Signals::Signals()
{
    tcgetattr(STDIN_FILENO, &shared.modes);
    if (pipe(shared.pipe.data()) == 0) {
        for (const int end : shared.pipe) {
            fcntl(end, F_SETFL, O_NONBLOCK);
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
    }
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = shared.crashStack.data();
        stack.ss_size = shared.crashStack.size();
        sigaltstack(&stack, nullptr);
    }
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT}) {
        handle(signal, forward, SA_RESTART);
    }
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) {
        handle(signal, restoreAndCrash, SA_ONSTACK);
    }
}

Signals::~Signals()
{
    for (const auto& [signal, action] : m_earlier) {
        sigaction(signal, &action, nullptr);
    }
    for (const int end : shared.pipe) {
        close(end);
    }
}

void Signals::handle(int signal, void (*handler)(int), int flags)
{
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = flags;
    struct sigaction earlier{};
    sigaction(signal, &action, &earlier);
    m_earlier.emplace_back(signal, earlier);
}

void Signals::setResetSequence(const std::string& bytes)
{
    shared.resetLength = bytes.copy(shared.resetSequence.data(), shared.resetSequence.size());
}

int Signals::descriptor() const
{
    return shared.pipe[0];
}

std::optional<Signals::Request> Signals::take() const
{
    Request request{};
    return read(descriptor(), &request, sizeof request) > 0 ? std::optional(request) : std::nullopt;
}

bool Signals::isClosing() const
{
    return shared.isClosing != 0;
}

void Signals::stop()
{
    struct sigaction stopping{};
    stopping.sa_handler = SIG_DFL;
    struct sigaction forwarding{};
    sigaction(SIGTSTP, &stopping, &forwarding);
    std::raise(SIGTSTP);
    sigaction(SIGTSTP, &forwarding, nullptr);
}

} // namespace snake::console
