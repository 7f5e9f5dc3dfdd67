#pragma once

#include <QCoreApplication>
#include <QObject>

#include <chrono>
#include <future>
#include <memory>
#include <thread>
#include <utility>

namespace snake::qt {

/// One piece of work at a time on another thread, whose result comes back by the event loop.
class BackgroundJob {
public:
    [[nodiscard]] bool isRunning() const { return m_worker.joinable(); }

    /// Drops any work under way. `work` takes a stop token; `finish` takes what it returns.
    template <typename Work, typename Finish>
    void start(Work work, Finish finish)
    {
        drop();
        std::promise<void> posted;
        m_posted = posted.get_future();
        m_worker = std::jthread([this, work = std::move(work), finish = std::move(finish),
                                 posted = std::move(posted),
                                 mailbox = m_mailbox.get()](const std::stop_token& stop) mutable {
            auto deliver = [this, finish, result = work(stop)]() mutable {
                m_worker.join();
                finish(std::move(result));
            };
            QMetaObject::invokeMethod(mailbox, std::move(deliver), Qt::QueuedConnection);
            posted.set_value();
        });
    }

    /// Blocks for up to `time`. If the work ends by then, its result comes before this returns.
    void waitFor(std::chrono::milliseconds time)
    {
        if (isRunning() && m_posted.wait_for(time) == std::future_status::ready) {
            QCoreApplication::sendPostedEvents(m_mailbox.get());
        }
    }

    /// Asks the work to end soon. Its result still comes.
    void stop() { m_worker.request_stop(); }

    /// Ends the work, and its result never comes.
    void drop()
    {
        m_worker = {};
        QCoreApplication::removePostedEvents(m_mailbox.get());
    }

private:
    std::unique_ptr<QObject> m_mailbox = std::make_unique<QObject>();
    std::future<void> m_posted;
    std::jthread m_worker;
};

} // namespace snake::qt
