#pragma once

#include "ui/qt/sound/speaker.h"

#include <utility>

namespace snake::test {

/// Notes each sound that is played, and an empty one for each stop.
class Microphone final : public qt::Speaker {
public:
    explicit Microphone(std::vector<qt::Samples>& heard) : m_heard(&heard) {}

    void play(qt::Samples samples) override { m_heard->push_back(std::move(samples)); }
    void stop() override { m_heard->emplace_back(); }

private:
    std::vector<qt::Samples>* m_heard;
};

} // namespace snake::test
