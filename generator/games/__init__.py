"""The games. This list is the only place outside their own folders that names them."""

from generator.games.five_by_five import FiveByFive
from generator.games.interface import Game
from generator.games.make_three import MakeThree
from generator.names import keyword

GAMES: dict[str, Game] = {game.id: game for game in (MakeThree(), FiveByFive())}


def find_game(name: str) -> Game | None:
    wanted = keyword(name)
    return next((game for game in GAMES.values() if wanted in map(keyword, (game.id, *game.spellings))), None)
