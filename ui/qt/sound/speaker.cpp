#include "ui/qt/sound/speaker.h"

#include "ui/qt/sdl/sdl.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <span>
#include <thread>
#include <utility>

namespace snake::qt {
namespace {

/// Longer than any sound. An open device wakes the processor many times a second.
constexpr std::chrono::seconds kTimeToClose{4};

/// 23 ms at kSampleRate.
constexpr Uint16 kSamplesInABuffer = 512;

/// Mixes sounds, and plays them on the system's default output, which SDL follows when it changes.
/// The device is opened and closed on a thread of its own, so that no frame waits for it.
class SdlSpeaker final : public Speaker {
public:
    void play(Samples samples) override
    {
        const std::scoped_lock lock(m_mutex);
        m_mix.resize(std::max(m_mix.size(), samples.size()));
        std::ranges::transform(samples, m_mix, m_mix.begin(), std::plus());
        m_wasAsked = true;
        m_asked.notify_one();
    }

    void stop() override
    {
        const std::scoped_lock lock(m_mutex);
        m_mix.clear();
    }

private:
    void run(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_asked.wait(lock, stop, [this] { return m_wasAsked; })) {
            lock.unlock();
            keepOpenWhileInUse(stop);
            lock.lock();
        }
    }

    void keepOpenWhileInUse(const std::stop_token& stop)
    {
        const SdlSubsystem audio(SDL_INIT_AUDIO);
        const SDL_AudioDeviceID device = audio.isRunning() ? openDevice() : 0;
        std::unique_lock lock(m_mutex);
        while (m_asked.wait_for(lock, stop, kTimeToClose,
                                [this] { return std::exchange(m_wasAsked, false); })) {
        }
        m_mix.clear(); // With no device, nothing has taken it.
        lock.unlock();
        if (device != 0) {
            SNAKE_SDL(CloseAudioDevice)(device);
        }
    }

    /// 0 if there is none.
    SDL_AudioDeviceID openDevice()
    {
        SDL_AudioSpec format{};
        format.freq = kSampleRate;
        format.format = AUDIO_S16SYS;
        format.channels = 1;
        format.samples = kSamplesInABuffer;
        format.userdata = this;
        format.callback = [](void* speaker, Uint8* bytes, int size) {
            static_cast<SdlSpeaker*>(speaker)->fill(
                {reinterpret_cast<std::int16_t*>(bytes),
                 static_cast<std::size_t>(size) / sizeof(std::int16_t)});
        };
        const SDL_AudioDeviceID device =
            SNAKE_SDL(OpenAudioDevice)(nullptr, 0, &format, nullptr, 0);
        if (device != 0) {
            SNAKE_SDL(PauseAudioDevice)(device, 0);
        }
        return device;
    }

    /// SDL calls this on its own thread.
    void fill(std::span<std::int16_t> buffer)
    {
        const std::scoped_lock lock(m_mutex);
        m_mix.resize(std::max(m_mix.size(), buffer.size()));
        for (std::int16_t& sample : buffer) {
            sample =
                static_cast<std::int16_t>(std::clamp<int>(m_mix.front(), INT16_MIN, INT16_MAX));
            m_mix.pop_front();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    bool m_wasAsked = false;
    std::deque<int> m_mix; ///< The sum of all that is still to be heard.
    std::jthread m_thread{[this](const std::stop_token& stop) { run(stop); }};
};

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<SdlSpeaker>();
}

} // namespace snake::qt
