from wordlebot.game.protocol import KnownAnswer, Refused
from wordlebot.play import play
from wordlebot.solvers.player import SolverSpec


class TinyDictionary(KnownAnswer):
    def submit(self, word, on_reveal):
        if word not in ("apple", "mango", "river", "ouija"):
            raise Refused
        return super().submit(word, on_reveal)


def test_a_tiny_dictionary_is_found_by_its_everyday_words():
    player = SolverSpec().build()
    result = play(TinyDictionary("mango"), player, player.rules(trusted=False, full_dictionary=False))
    assert result.won
    assert len(result.rejected) < 15
