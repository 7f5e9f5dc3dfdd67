#pragma once

#include "core/session/daily.h"
#include "ui/qt/theme/theme.h"

class QPainter;

namespace snake::qt {

inline constexpr QColor kGold(0xff, 0xc9, 0x28);

// The emblems of feats. Each is about three units across, round the origin.

void paintCrown(QPainter& painter, const Theme& theme);
void paintTrophy(QPainter& painter, const Theme& theme);
/// `wave` moves its hem, and repeats after 1.
void paintBeatenGhost(QPainter& painter, double wave, const Theme& theme);
void paintRosette(QPainter& painter, const Theme& theme);
/// Each metal has its own stamp, so colour is not all there is.
void paintMedal(QPainter& painter, Medal medal, const Theme& theme);
/// Two units across: gold if it is earned, and otherwise an empty place.
void paintPrizeStar(QPainter& painter, bool isEarned, const Theme& theme);

/// Words on a ribbon that is at most `width` wide.
void paintRibbon(QPainter& painter, const QString& words, double width, const QColor& colour,
                 const Theme& theme);

} // namespace snake::qt
