#pragma once

#include "core/flow/play_page.h"
#include "ui/qt/play/game_page.h"

#include <memory>

namespace snake::qt {

/// Shows a flow::PlayPage on a board.
class PlayView : public GamePage {
    Q_OBJECT

public:
    explicit PlayView(std::shared_ptr<flow::PlayPage> page);
    ~PlayView() override;

    void present();

private:
    std::shared_ptr<flow::PlayPage> m_page;
};

} // namespace snake::qt
