"""Turn gradients into steps, by SOAP (Vyas and others, 2024).

Adam gives each weight a step of its own size. That learns slowly here, where many inputs rise and
fall together and some rules are seldom in force. SOAP is Adam along the axes in which a matrix's
gradients vary independently, so what is rare is learnt about as fast as what is common.
"""

import numpy as np

from games.bots.master.network import Array

# How much of each running mean comes from the newest step.
FAST, SLOW = 0.1, 0.01
STEPS_BETWEEN_NEW_AXES = 10


class Optimiser:
    """Changes one array of weights in place."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights.reshape(len(weights), -1)
        self.steps = 0
        self.mean, self.mean_square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        # How the gradient's rows vary together, and how its columns do.
        self.covariances = [np.zeros((size, size)) for size in self.weights.shape]

    def climb(self, gradient: Array, rate: float) -> None:
        gradient = gradient.reshape(self.weights.shape)
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += SLOW * (side @ side.T - covariance)
        if self.steps % STEPS_BETWEEN_NEW_AXES == 0:
            self.axes = [np.linalg.eigh(each)[1].astype(np.float32) for each in self.covariances]
        self.steps += 1

        left, right = self.axes
        self.mean += FAST * (gradient - self.mean)
        self.mean_square += SLOW * ((left.T @ gradient @ right) ** 2 - self.mean_square)
        # Both means began at 0, so at first they are too small by a known factor.
        mean = left.T @ self.mean @ right / (1 - (1 - FAST) ** self.steps)
        mean_square = self.mean_square / (1 - (1 - SLOW) ** self.steps)
        # Along an axis that is new, the mean square can be far too small.
        step = (mean / (np.sqrt(mean_square) + 1e-4)).clip(-1, 1)
        self.weights += rate * left @ step @ right.T
