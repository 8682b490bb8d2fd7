# Every setting, at its default. A blank value means "not set". Flags override this file.
# wordlebot reads ./config.yaml when there is one, so this file applies to commands run in this folder.

# The page

# local, nyt, classic, auto, or a profile's file. Blank: local, or auto if there is a url.
site:
# The page's address, or an HTML file or folder, or ${NAME} for that environment variable. Blank: the site's own.
url:
# Where the day changes, such as Europe/Paris. Blank: the system's time zone.
timezone:
# Several games a day, each as {name: termo, url: ..., language: pt}. See docs/daily.md.
puzzles: []
# The name of the only one of them to play. Blank: all.
puzzle:

# The strategy

# A name from `wordlebot solvers`, module:Class, or file.py:Class. Blank: wise.
solver:
# The solver's own options, such as {outside: false}.
solver_options: {}
# Force the first guesses, such as [arose, glint].
opener: []
# A strategy tree's file, for the tree solver.
tree:
# Seeds the solver's randomness. Blank: different each time.
seed:
# Hard mode: keep greens in place and reuse revealed letters.
hard: false
# Stricter than hard mode: guess only words that could be the answer.
candidates_only: false
# A code from `wordlebot languages`. Blank: the page's own, and English where there is no page.
language:
# A bundled list's name, or a file of words. Blank: the language's or the solver's own list.
words:
# Which words to guess: everyday or all. Blank: all for the bot, and everyday in advice for you.
vocabulary:
# A file or an address of past answers, which become less likely.
history:

# The browser

# A Chrome, Edge or Chromium program. Blank: Playwright's, else one that is installed.
browser:
# Show the browser's window.
headed: false
# Seconds to pause after each key. Blank: a person's pace when watched or recorded, else none.
pace:
# Seconds that a shown window stays after the game.
linger: 10
# Seconds to wait for each step on the page.
timeout: 30

# Unattended play

# The time of day for `wordlebot schedule install`.
at: "07:00"
# Also play the missed days, where the site has an archive.
catch_up: false
# Further tries after a failure of the page or the browser.
retries: 3
# Seconds before the first retry. The pause doubles each time.
backoff: 2
# Seconds allowed for all tries together.
deadline: 600
# How many failures keep their screenshot and trace.
keep_evidence: 20
# Apprise addresses to notify. ${NAME} stands for that environment variable.
notify: []
# When to notify: failure or always.
notify_on: failure
# Put the words in notifications, and not just the squares.
notify_spoilers: false
# An address to call once the day's games are finished, for a monitor that notices silence.
heartbeat:
# An HTML file that is written again after each new result, as `wordlebot report` writes it.
report:
