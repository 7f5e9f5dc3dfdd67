#pragma once

#include "core/storage/settings.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSlider;

namespace snake::qt {

class ChoiceBox;

/// The player's name, the language, the look and the sound.
class GeneralForm : public QWidget {
    Q_OBJECT

public:
    GeneralForm();

    void load(const Settings& settings);
    void store(Settings& settings) const;

signals:
    /// By the player.
    void changed();

    /// The player has settled on a volume, and would like to hear it.
    void volumeChosen();

private:
    QLineEdit* m_name;
    ChoiceBox* m_language;
    ChoiceBox* m_theme;
    QSlider* m_volume;
    QCheckBox* m_muted;
    QCheckBox* m_reduceMotion;
};

} // namespace snake::qt
