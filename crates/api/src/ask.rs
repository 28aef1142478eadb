//! Any question by its name, with JSON in and JSON out.

mod options;

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use make24_solver::{Hand, Puzzle, Rational};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::options::Nothing;
use crate::{Engine, Message, Setup};

/// A question whose options have been read, to be put to any number of hands or texts.
///
/// ```
/// use serde_json::json;
///
/// let question = make24_api::Engine::new().question("check", r#"{"extract": "tag"}"#)?;
/// for cards in [json!([4, 6]), json!("6 4")] {
///     let reply = question.ask(&question.engine, &cards, None, "<answer>4 * 6</answer>")?;
///     assert!(reply.contains(r#""correct":true"#));
/// }
/// # Ok::<(), make24_api::Message>(())
/// ```
pub struct Question {
    /// The engine that read it, with the limits that its options set.
    pub engine: Engine,
    /// The game that its options describe.
    pub setup: Setup,
    request: Arc<dyn Any + Send + Sync>,
    answer: Box<Answer>,
}

type Answer = dyn Fn(&Engine, &Asked) -> Result<String, Message> + Send + Sync;

/// One use of a question.
struct Asked<'a> {
    question: &'a Question,
    cards: &'a Value,
    target: Option<&'a Rational>,
    text: &'a str,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Call {
    cards: Value,
    text: String,
    options: Map<String, Value>,
}

impl Engine {
    /// Answers the question of this name, and gives the JSON of its reply.
    ///
    /// The questions are `solve`, `rate` and `calculate`, and with the default feature `every-question`,
    /// `check`, `hint`, `deal`, `targets`, `moves`, `stats` and `unsolvable`. `json` is an object
    /// with those of these keys that the question needs:
    ///
    /// | Key | Holds |
    /// | --- | --- |
    /// | `cards` | a list of whole numbers and strings, or one string with spaces between the cards |
    /// | `text` | the answer to check, or what to calculate |
    /// | `options` | the keys of a [`Setup`] and of the question's request; `time_limit` in seconds, `memory_limit` in MiB, `language` and `details`, which replace this engine's |
    ///
    /// ```
    /// let json = r#"{"cards": [3, "8"], "text": "3 + 8", "options": {"target": 11}}"#;
    /// assert_eq!(
    ///     make24_api::Engine::new().ask("check", json)?,
    ///     r#"{"cards":["3","8"],"target":"11","correct":true,"value":"11","expression":"3 + 8"}"#
    /// );
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of the question's own method. An unknown question or option, or a bad value, is a
    /// `bad_option` that names it.
    pub fn ask(&self, question: &str, json: &str) -> Result<String, Message> {
        let call: Call = self.parsed(json)?;
        let question = self.question_with(question, call.options)?;
        question.ask(&question.engine, &call.cards, None, &call.text)
    }

    /// The first half of [`Self::ask`]: reads the JSON object of a question's `options`, once.
    ///
    /// # Errors
    ///
    /// The question or an option is unknown, or a value is bad.
    pub fn question(&self, name: &str, options: &str) -> Result<Question, Message> {
        self.question_with(name, self.parsed(options)?)
    }

    fn question_with(&self, name: &str, options: Map<String, Value>) -> Result<Question, Message> {
        match name {
            "solve" => self.about_game(options, |engine, it, request| {
                engine.solve(&it.puzzle()?, request)
            }),
            #[cfg(feature = "every-question")]
            "check" => self.about_game(options, |engine, it, request| {
                engine.check(&it.puzzle()?, it.text, request)
            }),
            #[cfg(feature = "every-question")]
            "hint" => self.about_game(options, |engine, it, request| {
                engine.hint(&it.puzzle()?, request)
            }),
            "rate" => self.about_game(options, |engine, it, Nothing {}| {
                Ok(engine.rate(&it.puzzle()?))
            }),
            #[cfg(feature = "every-question")]
            "deal" => self.about_game(options, |engine, it, request| {
                (engine.deal(&it.setup(), request)?).collect::<Result<Vec<_>, _>>()
            }),
            "calculate" => {
                let (engine, Nothing {}, request) = self.read(options)?;
                let question =
                    Question::new(engine, Setup::new(), request, |engine, it, request| {
                        engine.calculate(it.text, request)
                    });
                Ok(question)
            }
            #[cfg(feature = "every-question")]
            "targets" => self.about_game(options, |engine, it, request| {
                engine.targets(&it.question.hand(it.cards)?, &it.setup(), request)
            }),
            #[cfg(feature = "every-question")]
            "moves" => self.about_game(options, |engine, it, request| {
                engine.moves(&it.puzzle()?, request)
            }),
            #[cfg(feature = "every-question")]
            "stats" => self.about_game(options, |engine, it, request| {
                engine.stats(&it.setup(), request)
            }),
            #[cfg(feature = "every-question")]
            "unsolvable" => self.about_game(options, |engine, it, request| {
                engine.unsolvable(&it.setup(), request)
            }),
            _ => Err(self.bad_option(name, &"there is no such question")),
        }
    }

    fn about_game<R: DeserializeOwned + Send + Sync + 'static, T: Serialize + 'static>(
        &self,
        options: Map<String, Value>,
        answer: fn(&Engine, &Asked, &R) -> Result<T, Message>,
    ) -> Result<Question, Message> {
        let (engine, setup, request) = self.read(options)?;
        Ok(Question::new(engine, setup, request, answer))
    }

    fn parsed<T: DeserializeOwned>(&self, json: &str) -> Result<T, Message> {
        serde_json::from_str(json).map_err(|error| self.bad_option("options", &error))
    }
}

impl Question {
    /// The second half of [`Engine::ask`]. `engine` is [this question's](Self::engine), or one made
    /// from it, and a `target` replaces that of the options.
    ///
    /// # Errors
    ///
    /// The cards cannot be read, or the question's own method fails.
    pub fn ask(
        &self,
        engine: &Engine,
        cards: &Value,
        target: Option<&Rational>,
        text: &str,
    ) -> Result<String, Message> {
        let asked = Asked {
            question: self,
            cards,
            target,
            text,
        };
        (self.answer)(engine, &asked).map_err(|it| engine.worded(it))
    }

    /// Its request, such as a [`CheckRequest`](crate::CheckRequest), for a caller that wants a typed reply.
    pub fn request<R: 'static>(&self) -> Option<&R> {
        self.request.downcast_ref()
    }

    /// The puzzle that [`Self::ask`] would be about.
    ///
    /// # Errors
    ///
    /// The cards cannot be read, or there is no target.
    pub fn puzzle(&self, cards: &Value, target: Option<&Rational>) -> Result<Puzzle, Message> {
        let puzzle = (self.hand(cards)).and_then(|hand| self.setup_for(target).puzzle(hand));
        puzzle.map_err(|it| self.engine.worded(it))
    }

    fn new<R: Send + Sync + 'static, T: Serialize + 'static>(
        engine: Engine,
        setup: Setup,
        request: R,
        answer: fn(&Engine, &Asked, &R) -> Result<T, Message>,
    ) -> Self {
        let request = Arc::new(request);
        Self {
            engine,
            setup,
            request: request.clone(),
            answer: Box::new(move |engine, asked| {
                let reply = serde_json::to_string(&answer(engine, asked, &request)?);
                Ok(reply.expect("a reply has only keys that are text"))
            }),
        }
    }

    fn setup_for(&self, target: Option<&Rational>) -> Setup {
        (target.cloned().into_iter()).fold(self.setup.clone(), Setup::with_target)
    }

    fn hand(&self, cards: &Value) -> Result<Hand, Message> {
        let bad = |cause: &dyn fmt::Display| self.engine.bad_option("cards", cause);
        let card = |card: &Value| match card {
            Value::String(text) => self.setup.read_card(text),
            _ => card.as_i64().map(Rational::from).ok_or_else(|| {
                bad(&format_args!(
                    "{card} may be rounded; write a fraction in a string, as \"1/3\""
                ))
            }),
        };
        match cards {
            Value::String(text) => self.setup.read_hand(text),
            Value::Array(cards) => {
                let cards: Result<Vec<_>, _> = cards.iter().map(card).collect();
                Ok(Hand::new(cards?)?)
            }
            _ => Err(bad(&"give an array, or a string with spaces")),
        }
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Question")
            .field("engine", &self.engine)
            .field("setup", &self.setup)
            .finish_non_exhaustive()
    }
}

impl Asked<'_> {
    #[cfg(feature = "every-question")]
    fn setup(&self) -> Setup {
        self.question.setup_for(self.target)
    }

    fn puzzle(&self) -> Result<Puzzle, Message> {
        self.question.puzzle(self.cards, self.target)
    }
}
